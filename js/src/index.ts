// Pixel-perfect 2D collision. y points down, and a position is rounded down to a whole pixel.
import { Reply, wasm } from "./wasm.js";

export { Body } from "./body.js";
export type { BodyHit, BodyOptions, Bounce, BounceOptions, Push, TurnOptions } from "./body.js";
export { Mask, type Change, type ImageDataLike, type Outline, type PixelOptions } from "./mask.js";
export { move, type Move, type MoveOptions } from "./move.js";
export { Pack, type Frame, type FrameObject } from "./pack.js";
export {
  collisionCounts,
  collisionMap,
  contact,
  contains,
  overlapCount,
  overlapMask,
  overlaps,
  raycast,
  separation,
  sweep,
  type Contact,
  type Hit,
} from "./pair.js";
export { Pose } from "./pose.js";
export { Boxes, type Shape } from "./shape.js";
export type { Pair, Step } from "./step.js";
export type { Transform } from "./transform.js";
export { Circle, Rect, type Point, type RectLike } from "./values.js";
export { World, type Filter, type Snapshot } from "./world.js";

wasm.describe_version();

/** The library's version, such as "1.2.0". */
export const version: string = new Reply().text();
