import { flag, real } from "./arguments.js";
import { toPoint, ZERO, type Point } from "./values.js";
import { wasm } from "./wasm.js";

/** Flip, then scale, then turn, all about the pivot; then shift. */
export interface Transform {
  /** Degrees clockwise, as in Phaser and Pixi. */
  angle?: number;
  /** One factor, or one for each of the mask's own axes. To mirror, use a flip. */
  scale?: number | Point;
  flipX?: boolean;
  flipY?: boolean;
  /** Counted from the mask's origin. */
  pivot?: Point;
  /** A last move, which can be part of a pixel. */
  shift?: Point;
  /** Keeps thin lines that sampling would break. Edges get a little fuller. */
  keepThin?: boolean;
}

/** @internal */
export type WholeTransform = Readonly<Required<Transform> & { scale: Point }>;

/** @internal */
export const NO_TRANSFORM: WholeTransform = {
  angle: 0,
  scale: Object.freeze({ x: 1, y: 1 }),
  flipX: false,
  flipY: false,
  pivot: ZERO,
  shift: ZERO,
  keepThin: false,
};

/** @internal */
export const TRANSFORM_NAMES = Object.keys(NO_TRANSFORM);

/** @internal */
export const TRANSFORM_LIMITS =
  "a scale is from 1/1024 to 32767, a pivot or a shift is within 1048576, " +
  "and the result must fit in a mask";

function toScale(scale: number | Point): Point {
  const factors = toPoint(typeof scale === "number" ? { x: scale, y: scale } : scale, "scale");
  // The library would take 0 for 1.
  if (factors.x <= 0 || factors.y <= 0) throw new RangeError(`out of range: ${TRANSFORM_LIMITS}`);
  return factors;
}

/** @internal */
export function changed(before: WholeTransform, changes: Transform): WholeTransform {
  const { angle, scale, flipX, flipY, pivot, shift, keepThin } = changes;
  return {
    angle: angle === undefined ? before.angle : real(angle, "angle"),
    scale: scale === undefined ? before.scale : toScale(scale),
    flipX: flipX === undefined ? before.flipX : flag(flipX, "flipX"),
    flipY: flipY === undefined ? before.flipY : flag(flipY, "flipY"),
    pivot: pivot === undefined ? before.pivot : toPoint(pivot, "pivot"),
    shift: shift === undefined ? before.shift : toPoint(shift, "shift"),
    keepThin: keepThin === undefined ? before.keepThin : flag(keepThin, "keepThin"),
  };
}

const areSamePoint = (a: Point, b: Point) => a.x === b.x && a.y === b.y;

/** @internal */
export function areSameTransform(a: WholeTransform, b: WholeTransform): boolean {
  return (
    a.angle === b.angle &&
    a.flipX === b.flipX &&
    a.flipY === b.flipY &&
    a.keepThin === b.keepThin &&
    areSamePoint(a.scale, b.scale) &&
    areSamePoint(a.pivot, b.pivot) &&
    areSamePoint(a.shift, b.shift)
  );
}

/** @internal */
export function stageTransform(transform: WholeTransform): void {
  const { angle, scale, flipX, flipY, pivot, shift, keepThin } = transform;
  wasm.stage_transform(
    angle,
    scale.x,
    scale.y,
    flipX,
    flipY,
    pivot.x,
    pivot.y,
    shift.x,
    shift.y,
    keepThin,
  );
}
