// The masks that a game has given an engine's frames, in place of those that their alpha makes.
import { wrongType } from "../arguments.js";
import { Mask } from "../mask.js";
import { Frame } from "../pack.js";
import { toPoint, ZERO, type Point } from "../values.js";
import { translation } from "./affine.js";
import type { Art } from "./art.js";

/**
 * Where a mask's origin is in its picture: so many pixels from the untrimmed top left, or with
 * "anchor", wherever each sprite has its own origin.
 */
export type Origin = Point | "anchor";

const choices = new WeakMap<object, { mask: Mask; packed: Frame | null; origin: Origin }>();

/** A mask whose origin was set in the sandbox lies mostly left of its picture, or above it. */
function checkTopLeft(mask: Mask): void {
  const { x, y, width, height } = mask.extent;
  if (-x > width / 3 || -y > height / 3) {
    throw new RangeError(
      "this mask's origin is not its picture's top left; " +
        'pass useMask() the origin as { x, y }, or "anchor" if your sprites have theirs there',
    );
  }
}

export function choose(frame: object, given: Mask | Frame, origin?: Origin): void {
  const packed = given instanceof Frame ? given : null;
  const mask = packed ? packed.mask : given;
  if (!(mask instanceof Mask)) throw wrongType("a Mask or a pack's frame", given);
  if (origin === undefined) checkTopLeft(mask);
  const where = origin === "anchor" ? origin : toPoint(origin ?? ZERO, "origin");
  choices.set(frame, { mask, packed, origin: where });
}

/**
 * The frame's chosen mask or a hitbox of it, counted like `anchor` from the untrimmed top left. It is
 * null if the game has chosen none.
 */
export function chosenArt(frame: object, anchor: Point, hitbox?: string): Art | null {
  const choice = choices.get(frame);
  if (hitbox !== undefined && !choice?.packed) {
    throw new Error("the sprite's frame has no hitboxes; give it a pack's frame with useMask()");
  }
  if (!choice) return null;
  const { x, y } = choice.origin === "anchor" ? anchor : choice.origin;
  const mask = hitbox === undefined ? choice.mask : choice.packed?.hitboxes.get(hitbox);
  return { mask: mask ?? null, map: translation(x, y) };
}
