// Collisions and clicks by the pixel for Pixi 8. Each call takes sprites as they are drawn, and
// answers in the screen's coordinates. With `within`, it answers in those of that container, which
// holds the sprites, so that its zoom and its scrolling change nothing.
import { wrongType } from "./arguments.js";
import { chooseMask, isSolidAt } from "./engine/art.js";
import {
  localArt,
  placeSprite,
  toSprite,
  type Container,
  type Sprite,
  type Texture,
} from "./engine/pixi_sprites.js";
import type { Placed } from "./engine/placed.js";
import type { Mask } from "./mask.js";
import * as pair from "./pair.js";
import { ZERO, type Point } from "./values.js";

export type { Placed };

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

/** A sprite's pose and position as they are now, for any other of hitmask's calls. */
export function placed(sprite: Sprite, within?: Container): Placed {
  return placeSprite(sprite, within);
}

/**
 * Has every sprite that shows this texture collide and be clicked by a mask of yours, such as one
 * from a pack. `origin` says where the mask's origin is, from the top left of the untrimmed image.
 */
export function useMask(texture: Texture, mask: Mask, origin: Point = ZERO): void {
  if (!("uvs" in Object(texture))) throw wrongType("a Texture", texture);
  chooseMask(texture, mask, origin);
}
