// Collisions and clicks by the pixel for Phaser 3 and 4. Each call takes an image, a sprite or a
// tile as it is drawn, and answers in the world's coordinates.
import { wrongType } from "./arguments.js";
import { updateExactly, type Collider } from "./engine/arcade.js";
import { chooseMask, isSolidAt } from "./engine/art.js";
import { localArt, placeObject, toSprite } from "./engine/phaser_objects.js";
import type { Placed } from "./engine/placed.js";
import type { Mask } from "./mask.js";
import * as pair from "./pair.js";
import { ZERO, type Point } from "./values.js";

export type { Placed };

interface Interactive {
  input: { customHitArea: boolean; hitAreaCallback: unknown } | null;
  setInteractive(): unknown;
}

/**
 * Makes an Arcade overlap exact, and returns it:
 * `exact(this.physics.add.overlap(ship, rocks, crash))`.
 */
export function exact<Overlap extends { overlapOnly: boolean }>(overlap: Overlap): Overlap {
  const collider = overlap as unknown as Collider;
  if (typeof collider?.update !== "function" || !("overlapOnly" in collider)) {
    throw wrongType("what physics.add.overlap() returns", overlap);
  }
  if (!collider.overlapOnly) {
    throw new TypeError(
      "exact() takes an overlap, and not a collider, which Arcade parts by boxes",
    );
  }
  collider.update = () => updateExactly(collider);
  return overlap;
}

/** Makes a sprite interactive, and lets the pointer pass through its transparent pixels. */
export function clickByPixel<Sprite extends Interactive>(given: Sprite): Sprite {
  const sprite = toSprite(given);
  given.setInteractive();
  if (!given.input) throw new Error("the sprite cannot be made interactive");
  given.input.customHitArea = true;
  given.input.hitAreaCallback = (_area: unknown, x: number, y: number) =>
    isSolidAt(localArt(sprite), x - sprite.displayOriginX, y - sprite.displayOriginY);
  return given;
}

/** Whether two sprites share a solid pixel. */
export function overlaps(a: object, b: object): boolean {
  return pair.overlaps(...placeObject(a), ...placeObject(b));
}

/** How many solid pixels they share. */
export function overlapCount(a: object, b: object): number {
  return pair.overlapCount(...placeObject(a), ...placeObject(b));
}

/** How they overlap, or null if they do not. */
export function contact(a: object, b: object): pair.Contact | null {
  return pair.contact(...placeObject(a), ...placeObject(b));
}

/** A sprite's pose and position as they are now, for any other of hitmask's calls. */
export function placed(sprite: object): Placed {
  return placeObject(sprite);
}

/**
 * Has every sprite that shows this frame collide and be clicked by a mask of yours, such as one from
 * a pack. `origin` says where the mask's origin is, from the top left of the untrimmed frame.
 */
export function useMask(frame: { cutWidth: number }, mask: Mask, origin: Point = ZERO): void {
  if (!("cutWidth" in Object(frame)))
    throw wrongType("a frame, as from textures.getFrame()", frame);
  chooseMask(frame, mask, origin);
}
