// Collisions and clicks by the pixel for Pixi 8. Each call takes sprites as they are drawn, and
// answers in the screen's coordinates. With `within`, it answers in those of that container, which
// holds the sprites, so that its zoom and its scrolling change nothing.
import { known, wrongType } from "./arguments.js";
import { isSolidAt } from "./engine/art.js";
import { choose, type Origin } from "./engine/chosen.js";
import {
  drawnSprite,
  localArt,
  placeSprite,
  toSprite,
  type Container,
  type Sprite,
  type Texture,
} from "./engine/pixi_sprites.js";
import { snapshot, type Placed } from "./engine/placed.js";
import type { Mask } from "./mask.js";
import type { Frame } from "./pack.js";
import * as pair from "./pair.js";
import type { Point } from "./values.js";

export type { Origin, Placed };

interface Interactive extends Sprite {
  eventMode?: string;
  hitArea?: unknown;
  containsPoint(point: Point): boolean;
}

/** Makes a sprite interactive, and lets the pointer pass through its transparent pixels. */
export function clickByPixel<Given extends Interactive>(sprite: Given): Given {
  toSprite(sprite);
  if (sprite.eventMode !== "dynamic") sprite.eventMode = "static";
  sprite.hitArea = null;
  sprite.containsPoint = ({ x, y }) => isSolidAt(localArt(sprite), x, y);
  return sprite;
}

/** Whether two sprites share a solid pixel. */
export function overlaps(a: Sprite, b: Sprite, within?: Container): boolean {
  return pair.overlaps(...placeSprite(a, within), ...placeSprite(b, within));
}

/** How many solid pixels they share. */
export function overlapCount(a: Sprite, b: Sprite, within?: Container): number {
  return pair.overlapCount(...placeSprite(a, within), ...placeSprite(b, within));
}

/** How they overlap, or null if they do not. */
export function contact(a: Sprite, b: Sprite, within?: Container): pair.Contact | null {
  return pair.contact(...placeSprite(a, within), ...placeSprite(b, within));
}

/**
 * A new pose of a sprite as it is now, and its position, for any other of hitmask's calls. With
 * `hitbox`, it is that hitbox of the pack's frame which useMask() gave; empty if that has none.
 */
export function placed(
  sprite: Sprite,
  options: { within?: Container; hitbox?: string } = {},
): Placed {
  const { within, hitbox } = known(options, ["within", "hitbox"]);
  return snapshot(drawnSprite(sprite, within, hitbox));
}

/**
 * Has every sprite that shows this texture collide and be clicked by a mask of yours, or by a pack's
 * frame. Pass `origin` if the mask's is not the picture's top left.
 */
export function useMask(texture: Texture, mask: Mask | Frame, origin?: Origin): void {
  if (!("uvs" in Object(texture))) throw wrongType("a Texture", texture);
  choose(texture, mask, origin);
}
