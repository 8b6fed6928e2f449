// From a sprite's art and its map into the world, to a pose at a whole position.
import { checkMaskSize } from "../arguments.js";
import { Mask } from "../mask.js";
import { Pose } from "../pose.js";
import type { Transform } from "../transform.js";
import { apply, inverse, product, translation, type Affine } from "./affine.js";
import type { Art, Drawn } from "./art.js";

/** A sprite's pixels as a shape and its position. Spread it into a call: `overlaps(...a, ...b)`. */
export type Placed = readonly [pose: Pose, x: number, y: number];

/** The pose of one sprite, and what it was last set from. */
interface Kept {
  pose: Pose;
  mask: Mask | null;
  version: number;
  map: Affine | null;
}

const SMALLEST_SCALE = 1 / 1024;
// A pose's own rounding is of this size, so a shear that moves no pixel farther counts as none.
const SLIGHTEST_SHEAR = 1 / 256;

const kept = new WeakMap<object, Kept>();

/** Removes what rounding has left in a sine or a product, so that a quarter turn is exact. */
function tidy(value: number): number {
  const nearest = Math.round(value * 256) / 256;
  return Math.abs(value - nearest) < 1e-7 ? nearest : value;
}

/** Each pixel of the result takes the old one under its centre, as in a pose. */
function sheared(mask: Mask, map: Affine): Mask {
  const { x, y, width, height } = mask.extent;
  const corners = [0, width].flatMap((dx) => [0, height].map((dy) => apply(map, x + dx, y + dy)));
  const [xs, ys] = [corners.map((corner) => corner.x), corners.map((corner) => corner.y)];
  const [left, top] = [Math.floor(Math.min(...xs)), Math.floor(Math.min(...ys))];
  const [columns, rows] = [Math.ceil(Math.max(...xs)) - left, Math.ceil(Math.max(...ys)) - top];
  checkMaskSize(columns, rows);
  const [from, to, back] = [mask.toBytes(), new Uint8Array(columns * rows), inverse(map)];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const source = apply(back, left + column + 0.5, top + row + 0.5);
      const u = Math.floor(source.x) - x;
      const v = Math.floor(source.y) - y;
      if (u >= 0 && u < width) to[row * columns + column] = from[v * width + u] ?? 0;
    }
  }
  const atCorner = Mask.fromBuffer(to, columns, rows, { format: "A" });
  const result = atCorner.withOrigin(-left, -top);
  atCorner.free();
  return result;
}

/** Decomposes a map into flip, scale, angle and shift. A pose cannot shear, so that needs a new mask. */
function settingsFor(mask: Mask | null, map: Affine): Transform & { mask: Mask | null } {
  const [a, b, c, d, x, y] = map;
  const scale = { x: tidy(Math.hypot(a, b)), y: tidy(Math.hypot(c, d)) };
  const area = a * d - b * c;
  const plain = { angle: 0, scale: 1, flipY: false, shift: { x: 0, y: 0 } };
  if (!mask || area === 0 || Math.min(scale.x, scale.y) < SMALLEST_SCALE) {
    return { mask: null, ...plain };
  }
  if ((Math.abs(a * c + b * d) / scale.x) * mask.height > SLIGHTEST_SHEAR) {
    return { mask: sheared(mask, map), ...plain };
  }
  const angle = tidy((Math.atan2(b, a) * 180) / Math.PI);
  return { mask, angle, scale, flipY: area < 0, shift: { x, y } };
}

/** Splits a map into a move by whole pixels, and what is left of it. */
function split(given: Affine): { x: number; y: number; map: Affine } {
  if (!given.every(Number.isFinite)) {
    throw new RangeError("the sprite's position, scale or angle is not a finite number");
  }
  const [a, b, c, d, e, f] = given.map(tidy) as unknown as Affine;
  // Where pixels stay whole, a fraction only decides which way all of them round. So a sprite that
  // merely moves keeps its pose as it is.
  const keepsPixels = a * b === 0 && Math.abs(a + b) === 1 && c * d === 0 && Math.abs(c + d) === 1;
  const x = keepsPixels ? Math.ceil(e - 0.5) : Math.floor(e);
  const y = keepsPixels ? Math.ceil(f - 0.5) : Math.floor(f);
  return { x, y, map: [a, b, c, d, keepsPixels ? 0 : e - x, keepsPixels ? 0 : f - y] };
}

/** A new pose for the game to keep, at the sprite's own position. */
export function snapshot(drawn: Drawn): Placed {
  const { x, y, map } = split(drawn.map);
  const [atX, atY] = [Math.floor(tidy(drawn.position.x)), Math.floor(tidy(drawn.position.y))];
  const { mask, ...transform } = settingsFor(
    drawn.mask,
    product(translation(x - atX, y - atY), map),
  );
  return [new Pose(mask, transform), atX, atY];
}

/** For the adapters' own calls: one pose for each sprite, which is set again only when it must be. */
export function place(sprite: object, { mask, map: given }: Art): Placed {
  const { x, y, map } = split(given);
  let last = kept.get(sprite);
  if (!last) {
    last = { pose: new Pose(null), mask, version: 0, map: null };
    kept.set(sprite, last);
  }
  const version = mask?.version ?? 0;
  if (
    last.mask !== mask ||
    last.version !== version ||
    !last.map?.every((value, index) => value === map[index])
  ) {
    const madeForShear = last.pose.mask === last.mask ? null : last.pose.mask;
    last.pose.set(settingsFor(mask, map));
    madeForShear?.free();
    Object.assign(last, { mask, version, map });
  }
  return [last.pose, x, y];
}
