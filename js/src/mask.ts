import {
  checkMaskSize,
  flag,
  integer,
  known,
  MAX_PIXELS,
  MAX_SIDE,
  pixel,
  within,
  wrongType,
} from "./arguments.js";
import type { Address, Made, Status } from "./exports.js";
import { download, readPixels, type Link, type Picture } from "./pixels.js";
import { addressOf, StoredShape, type Shape } from "./shape.js";
import {
  changed,
  NO_TRANSFORM,
  stageTransform,
  TRANSFORM_LIMITS,
  TRANSFORM_NAMES,
  type Transform,
} from "./transform.js";
import { Circle, toRect, type Point, type Rect, type RectLike } from "./values.js";
import { bytesAt, check, made, Reply, replyOf, wasm, withCopy, withMemory } from "./wasm.js";

/** Which of an image's pixels are solid. */
export interface PixelOptions {
  /** A pixel is solid if its alpha is above this. The default is 127. */
  threshold?: number;
  /** Pixels of this colour, as 0xRRGGBB, are empty. */
  key?: number;
}

/** Bytes R, G, B and A, top row first, as in a canvas's ImageData. */
export interface ImageDataLike {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

/** How many pixels an edit changed, and the smallest rectangle round them. */
export interface Change {
  count: number;
  bounds: Rect;
}

/** A closed loop of pixel corners: clockwise on the screen, unless it is round a hole. */
export interface Outline {
  points: Point[];
  isHole: boolean;
}

const MASK_LIMITS =
  `a mask has from 1 to ${MAX_SIDE} pixels a side and ${MAX_PIXELS} in all, ` +
  "and lies within 1048576 of its origin";

let lastVersion = 0;

/** A mask that the library has made already. No caller outside this file can forge one. */
class Existing {
  constructor(readonly address: Address) {}
}

/** @internal */
export function adoptMask(result: Made, limits = MASK_LIMITS): Mask {
  return new Mask(new Existing(made(result, limits)));
}

function emptyMask(width: number, height: number): Address {
  checkMaskSize(width, height);
  return made(wasm.mask_new(width, height));
}

/** @internal */
export function toMask(mask: Mask): Mask {
  if (mask instanceof Mask) return mask;
  throw wrongType("a Mask", mask);
}

/** One bit a pixel. Its coordinates count from its origin, which is at first its top left. */
export class Mask extends StoredShape {
  /** @internal Masks with the same version have the same pixels. */
  version = ++lastVersion;

  /** The pixels that it stores, solid or not. */
  readonly extent: Rect;

  /** The hmk_mask itself, where `address` is that of the shape round it. */
  #bits: Address;

  /** A mask that is all empty, or all solid. */
  constructor(width: number, height: number, fill?: boolean);
  /** @internal */
  constructor(existing: Existing);
  constructor(width: number | Existing, height?: number, fill = false) {
    super("Mask", width instanceof Existing ? width.address : emptyMask(width, height as number));
    this.#bits = wasm.mask_bits(this.address);
    wasm.mask_extent(this.address);
    this.extent = new Reply().rect();
    if (flag(fill, "fill")) this.fill();
  }

  static fromImageData(image: ImageDataLike, options: PixelOptions = {}): Mask {
    if (typeof image !== "object" || !image?.data)
      throw wrongType("{ width, height, data }", image);
    const rule = known(options, ["threshold", "key"]);
    return Mask.fromBuffer(image.data, image.width, image.height, rule);
  }

  /** From an `<img>` that has loaded, a canvas or an ImageBitmap; or from a part of one. */
  static fromImage(image: Picture, options: PixelOptions & { rect?: RectLike } = {}): Mask {
    const { rect, ...rule } = known(options, ["threshold", "key", "rect"]);
    return Mask.fromImageData(readPixels(image, rect && toRect(rect, "rect")), rule);
  }

  /** Fetches an image file, in a page or a worker. */
  static load(url: Link, options: PixelOptions & { rect?: RectLike } = {}): Promise<Mask> {
    return download(url, async (response) => {
      return Mask.fromImage(await createImageBitmap(await response.blob()), options);
    });
  }

  /** From bytes, top row first: four for each pixel, or with the format "A" only its alpha. */
  static fromBuffer(
    data: Uint8Array | Uint8ClampedArray,
    width: number,
    height: number,
    options: PixelOptions & { format?: "RGBA" | "A" } = {},
  ): Mask {
    const {
      format = "RGBA",
      threshold = 127,
      key,
    } = known(options, ["format", "threshold", "key"]);
    if (format !== "RGBA" && format !== "A") throw wrongType('the format "RGBA" or "A"', format);
    if (!ArrayBuffer.isView(data) || data.BYTES_PER_ELEMENT !== 1) {
      throw wrongType("pixels in a Uint8Array or a Uint8ClampedArray", data);
    }
    checkMaskSize(width, height);
    const size = width * height * (format === "A" ? 1 : 4);
    if (data.byteLength !== size) {
      throw new RangeError(`${width} by ${height} pixels take ${size} bytes, not ${data.length}`);
    }
    const colour = key === undefined ? -1 : integer(key, "key", 0, 0xffffff);
    if (integer(threshold, "threshold", 0, 255) === 255) return new Mask(width, height);
    return adoptMask(
      withCopy(data, (pixels) =>
        wasm.mask_from_pixels(pixels, width, height, format === "A" ? 1 : 0, threshold + 1, colour),
      ),
    );
  }

  /** A shape's pixels, with the same origin. */
  static fromShape(shape: Shape): Mask {
    return adoptMask(wasm.mask_from_shape(addressOf(shape)));
  }

  /** @internal The library's own mask, for the quickest calls; 0 for anything but a live Mask. */
  static bitsOf(shape: Shape): Address {
    return typeof shape === "object" && shape !== null && #bits in shape ? shape.#bits : 0;
  }

  get width(): number {
    return this.extent.width;
  }

  get height(): number {
    return this.extent.height;
  }

  /** Where its origin is, counted from its top left. */
  get origin(): Point {
    // Negating 0 would give -0.
    return Object.freeze({ x: 0 - this.extent.x, y: 0 - this.extent.y });
  }

  /** The number of solid pixels. */
  count(): number {
    return wasm.mask_count(this.address);
  }

  /** Whether a pixel is solid. Those outside its extent are not. */
  get(x: number, y: number): boolean {
    return wasm.mask_get(this.address, pixel(x, "x"), pixel(y, "y")) !== 0;
  }

  /** Whether another has the same extent and pixels. */
  equals(other: Mask): boolean {
    return wasm.mask_equals(this.address, toMask(other).address) !== 0;
  }

  /**
   * Its extent, top row first, with these bytes for each pixel. This makes a red picture:
   * `new ImageData(mask.toBytes([255, 0, 0, 255]), mask.width)`.
   */
  toBytes(
    solid: ArrayLike<number> = [255],
    empty?: ArrayLike<number>,
  ): ReturnType<Uint8ClampedArray["slice"]> {
    const size = integer(solid.length, "the number of bytes for a pixel", 1, 8);
    if (empty && empty.length !== size) throw new RangeError("solid and empty differ in length");
    const { width, height } = this;
    const pitch = Math.ceil(width / 32) * 4;
    const rows = withMemory(pitch * height, (words) => {
      wasm.mask_to_rows(this.address, words, (pitch * height) / 4);
      return bytesAt(words, pitch * height).slice();
    });
    const bytes = new Uint8ClampedArray(width * height * size);
    for (let y = 0, at = 0; y < height; y++) {
      for (let x = 0; x < width; x++, at += size) {
        const pattern = ((rows[y * pitch + (x >> 3)] ?? 0) >> (x & 7)) & 1 ? solid : empty;
        for (let i = 0; pattern && i < size; i++) bytes[at + i] = pattern[i] ?? 0;
      }
    }
    return bytes;
  }

  // Edits. Poses and bodies that have the mask follow them.

  /** Sets one pixel. Outside its extent this does nothing. */
  set(x: number, y: number, solid = true): void {
    wasm.mask_set(this.address, pixel(x, "x"), pixel(y, "y"), flag(solid, "solid"));
    this.#edited();
  }

  fill(): void {
    wasm.mask_fill(this.address, true);
    this.#edited();
  }

  clear(): void {
    wasm.mask_fill(this.address, false);
    this.#edited();
  }

  invert(): void {
    wasm.mask_invert(this.address);
    this.#edited();
  }

  /** Makes it solid under a shape that is placed at x, y. */
  draw(brush: Shape, x = 0, y = 0): Change {
    return this.#paint(wasm.mask_draw, brush, x, y);
  }

  /** Makes it empty under a shape that is placed at x, y. */
  erase(brush: Shape, x = 0, y = 0): Change {
    return this.#paint(wasm.mask_erase, brush, x, y);
  }

  /** Makes it empty everywhere but under a shape that is placed at x, y. */
  intersect(brush: Shape, x = 0, y = 0): Change {
    return this.#paint(wasm.mask_intersect, brush, x, y);
  }

  /** Empties each part of at most so many pixels. */
  removeSpecks(maxPixels: number): void {
    this.#edited(wasm.mask_remove_specks(this.address, pixelCount(maxPixels)));
  }

  /** Fills each enclosed hole of at most so many pixels, or of any size. */
  fillHoles(maxPixels = MAX_PIXELS): void {
    this.#edited(wasm.mask_fill_holes(this.address, pixelCount(maxPixels)));
  }

  /** Takes the pixels of a mask with the same extent, such as an earlier copy(). */
  restore(saved: Mask): void {
    if (JSON.stringify(toMask(saved).extent) !== JSON.stringify(this.extent)) {
      throw new RangeError("the masks differ in size or origin");
    }
    this.#edited(wasm.mask_restore(this.address, saved.address));
    this.version = saved.version;
  }

  override free(): void {
    super.free();
    this.#bits = 0;
    this.version = ++lastVersion;
  }

  #edited(status: Status = 0): void {
    this.version = ++lastVersion;
    this.announceChange();
    check(status);
  }

  #paint(stroke: typeof wasm.mask_draw, brush: Shape, x: number, y: number): Change {
    // The library ignores a brush that is the mask itself.
    const copy = brush === this ? this.copy() : null;
    stroke(this.address, addressOf(copy ?? brush), pixel(x, "x"), pixel(y, "y"));
    const reply = new Reply();
    copy?.free();
    const change = { count: reply.number(), bounds: reply.rect() };
    if (change.count > 0) this.#edited();
    return change;
  }

  // New masks.

  copy(): Mask {
    const copy = adoptMask(wasm.mask_copy(this.address));
    copy.version = this.version;
    return copy;
  }

  /** A copy with its origin here, counted from its top left. */
  withOrigin(x: number, y: number): Mask {
    return adoptMask(wasm.mask_with_origin(this.address, pixel(x, "x"), pixel(y, "y")));
  }

  /** The same pixels in another extent, smaller or larger. Pass its bounds to trim it. */
  crop(extent: RectLike): Mask {
    const rect = addressOf(toRect(extent, "the extent"));
    return adoptMask(wasm.mask_crop(this.address, rect));
  }

  /** With every pixel within this distance of a solid one. A negative distance shrinks it. */
  grow(distance: number): Mask {
    const pixels = integer(distance, "distance", -MAX_SIDE, MAX_SIDE);
    return adoptMask(wasm.mask_grow(this.address, pixels));
  }

  /** Flipped, scaled or turned. For a transform that changes often, use a Pose. */
  transform(transform: Transform): Mask {
    stageTransform(changed(NO_TRANSFORM, known(transform, TRANSFORM_NAMES)));
    return adoptMask(wasm.mask_transform(this.address), TRANSFORM_LIMITS);
  }

  // Geometry.

  /** Few disjoint rectangles that cover exactly its solid pixels. */
  boxes(): Rect[] {
    const reply = replyOf(wasm.mask_boxes(this.address));
    return reply.rest(() => reply.rect());
  }

  /** The least circle that holds every solid pixel. */
  circle(): Circle {
    wasm.mask_circle(this.address);
    const reply = new Reply();
    return new Circle(reply.number(), reply.number(), reply.number());
  }

  /** Each connected part, trimmed, with the same origin. */
  parts(): Mask[] {
    const reply = replyOf(wasm.mask_parts(this.address));
    return reply.rest(() => adoptMask(reply.number()));
  }

  /** The outlines of its parts and holes. No point strays farther than the tolerance. */
  outlines(tolerance = 0): Outline[] {
    const most = within(tolerance, "tolerance", 0, MAX_SIDE);
    const reply = replyOf(wasm.mask_outlines(this.address, most));
    return reply.rest(() => ({ points: reply.list(() => reply.point()), isHole: reply.flag() }));
  }

  /** Disjoint convex pieces for a physics engine, which cover what outlines() encloses. */
  polygons(tolerance = 0, maxPoints = 8): Point[][] {
    const most = within(tolerance, "tolerance", 0, MAX_SIDE);
    const corners = integer(maxPoints, "maxPoints", 3, MAX_PIXELS);
    const reply = replyOf(wasm.mask_polygons(this.address, most, corners));
    return reply.rest(() => reply.list(() => reply.point()));
  }
}

function pixelCount(maxPixels: number): number {
  return integer(maxPixels, "maxPixels", 0, MAX_PIXELS);
}
