// Collisions and clicks by the pixel for Phaser 3 and 4. Each call takes an image, a sprite or a
// tile as it is drawn, and answers in the world's coordinates.
import { known, wrongType } from "./arguments.js";
import { checkCollider, updateExactly, type Collider } from "./engine/arcade.js";
import { isSolidAt } from "./engine/art.js";
import { choose, type Origin } from "./engine/chosen.js";
import { drawnObject, localArt, placeObject, toSprite } from "./engine/phaser_objects.js";
import { snapshot, type Placed } from "./engine/placed.js";
import type { Mask } from "./mask.js";
import type { Frame } from "./pack.js";
import * as pair from "./pair.js";

export type { Origin, Placed };

interface Interactive {
  input: { customHitArea: boolean; hitAreaCallback: unknown } | null;
  setInteractive(config?: object): unknown;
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
  checkCollider(collider);
  collider.update = () => updateExactly(collider);
  return overlap;
}

/**
 * Makes a sprite interactive, and lets the pointer pass through its transparent pixels. `config` is
 * that of setInteractive(), such as `{ useHandCursor: true }`.
 */
export function clickByPixel<Sprite extends Interactive>(given: Sprite, config?: object): Sprite {
  const sprite = toSprite(given);
  given.setInteractive(config);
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

/**
 * A new pose of a sprite as it is now, and its position, for any other of hitmask's calls. With
 * `hitbox`, it is that hitbox of the pack's frame which useMask() gave; empty if that has none.
 */
export function placed(sprite: object, options: { hitbox?: string } = {}): Placed {
  return snapshot(drawnObject(sprite, known(options, ["hitbox"]).hitbox));
}

/**
 * Has every sprite that shows this frame collide and be clicked by a mask of yours, or by a pack's
 * frame. Pass `origin` if the mask's is not the picture's top left.
 */
export function useMask(frame: { cutWidth: number }, mask: Mask | Frame, origin?: Origin): void {
  if (!("cutWidth" in Object(frame))) throw wrongType("a frame from textures.getFrame()", frame);
  choose(frame, mask, origin);
}
