// Queries of two shapes. Each shape is followed by its position, which places its origin.
import { checkMaskSize, integer, MAX_SIDE, pixel } from "./arguments.js";
import { adoptMask, Mask, toMask } from "./mask.js";
import { addressOf, type Shape } from "./shape.js";
import { Rect, toRect, type Point, type RectLike } from "./values.js";
import { bytesAt, check, Reply, wasm, withMemory } from "./wasm.js";

/** How two shapes overlap. */
export interface Contact {
  /** The pixels that they share. */
  count: number;
  /** That count over the smaller shape's, from 0 to 1. */
  coverage: number;
  /** Round the shared pixels, in the world. */
  bounds: Rect;
  centroid: Point;
  /** Of length 1: the way that b must move to leave a. */
  normal: Point;
}

/** Where a straight move ends. */
export interface Hit {
  /** The last free position, or the start if that is inside. */
  position: Point;
  /** The pixel that was hit. */
  pixel: Point;
  /** Of length 1, away from the surface there. */
  normal: Point;
  startedInside: boolean;
}

/** @internal */
export const ONE_PIXEL = new Rect(0, 0, 1, 1);

/** @internal */
export function readHit(reply: Reply): Hit {
  const [position, pixel, normal] = [reply.point(), reply.point(), reply.point()];
  return { position, pixel, normal, startedInside: reply.flag() };
}

/** The first six arguments of the library's queries of a pair. */
function pairArguments(a: Shape, ax: number, ay: number, b: Shape, bx: number, by: number) {
  return [
    addressOf(a),
    pixel(ax, "a's x"),
    pixel(ay, "a's y"),
    addressOf(b),
    pixel(bx, "b's x"),
    pixel(by, "b's y"),
  ] as const;
}

// For two masks, the next two skip pairArguments and the shapes, which saves a third of their time.

/** Whether they share a solid pixel. Touching is not colliding. */
export function overlaps(
  a: Shape,
  ax: number,
  ay: number,
  b: Shape,
  bx: number,
  by: number,
): boolean {
  const aBits = Mask.bitsOf(a);
  const bBits = Mask.bitsOf(b);
  if (aBits === 0 || bBits === 0)
    return wasm.overlaps(...pairArguments(a, ax, ay, b, bx, by)) !== 0;
  return (
    wasm.masks_overlap(
      aBits,
      pixel(ax, "a's x"),
      pixel(ay, "a's y"),
      bBits,
      pixel(bx, "b's x"),
      pixel(by, "b's y"),
    ) !== 0
  );
}

/** How many solid pixels they share. It is -1 for rectangles or circles too large to count. */
export function overlapCount(
  a: Shape,
  ax: number,
  ay: number,
  b: Shape,
  bx: number,
  by: number,
): number {
  const aBits = Mask.bitsOf(a);
  const bBits = Mask.bitsOf(b);
  if (aBits === 0 || bBits === 0) return wasm.overlap_count(...pairArguments(a, ax, ay, b, bx, by));
  return wasm.masks_overlap_count(
    aBits,
    pixel(ax, "a's x"),
    pixel(ay, "a's y"),
    bBits,
    pixel(bx, "b's x"),
    pixel(by, "b's y"),
  );
}

/** How they overlap, or null if they do not. */
export function contact(
  a: Shape,
  ax: number,
  ay: number,
  b: Shape,
  bx: number,
  by: number,
): Contact | null {
  wasm.contact(...pairArguments(a, ax, ay, b, bx, by));
  const reply = new Reply();
  if (!reply.hasMore) return null;
  return {
    count: reply.number(),
    coverage: reply.number(),
    bounds: reply.rect(),
    centroid: reply.point(),
    normal: reply.point(),
  };
}

/** The shortest move that frees b: zero if it is free, or null if none is within the distance. */
export function separation(
  a: Shape,
  ax: number,
  ay: number,
  b: Shape,
  bx: number,
  by: number,
  maxDistance = MAX_SIDE,
): Point | null {
  const most = integer(maxDistance, "maxDistance", 1, MAX_SIDE);
  wasm.separation(...pairArguments(a, ax, ay, b, bx, by), most);
  const reply = new Reply();
  return reply.hasMore ? reply.point() : null;
}

/** Where b, moving in a straight line, first meets a; or null. Nothing tunnels. */
export function sweep(
  a: Shape,
  ax: number,
  ay: number,
  b: Shape,
  fromX: number,
  fromY: number,
  toX: number,
  toY: number,
): Hit | null {
  wasm.sweep(...pairArguments(a, ax, ay, b, fromX, fromY), pixel(toX, "toX"), pixel(toY, "toY"));
  const reply = new Reply();
  return reply.hasMore ? readHit(reply) : null;
}

/** sweep() for a single pixel. */
export function raycast(
  shape: Shape,
  x: number,
  y: number,
  fromX: number,
  fromY: number,
  toX: number,
  toY: number,
): Hit | null {
  return sweep(shape, x, y, ONE_PIXEL, fromX, fromY, toX, toY);
}

/** Whether a shape that is placed at x, y covers a point of the world. */
export function contains(
  shape: Shape,
  x: number,
  y: number,
  pointX: number,
  pointY: number,
): boolean {
  return overlaps(shape, x, y, ONE_PIXEL, pointX, pointY);
}

/** The shared pixels, as a trimmed mask that belongs at a's position. */
export function overlapMask(
  a: Mask,
  ax: number,
  ay: number,
  b: Mask,
  bx: number,
  by: number,
): Mask {
  return adoptMask(wasm.overlap_mask(...pairArguments(toMask(a), ax, ay, toMask(b), bx, by)));
}

/** A mask whose pixel x, y is solid if b at x, y overlaps a at 0, 0. */
export function collisionMap(a: Mask, b: Mask): Mask {
  return adoptMask(wasm.collision_map(toMask(a).address, toMask(b).address));
}

/** The count at each of these positions of b, row by row, with a at 0, 0. */
export function collisionCounts(a: Mask, b: Mask, positions: RectLike): Int32Array {
  const rect = toRect(positions, "positions");
  checkMaskSize(rect.width, rect.height);
  const size = rect.width * rect.height * Int32Array.BYTES_PER_ELEMENT;
  return withMemory(size, (counts) => {
    check(wasm.collision_counts(toMask(a).address, toMask(b).address, addressOf(rect), counts));
    return new Int32Array(bytesAt(counts, size).slice().buffer);
  });
}
