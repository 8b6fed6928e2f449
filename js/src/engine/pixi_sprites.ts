// Where Pixi 8 draws the pixels of a sprite. The interfaces list what is read of it, so the package
// needs no Pixi of its own.
import { wrongType } from "../arguments.js";
import { Mask } from "../mask.js";
import { isPicture } from "../pixels.js";
import type { Point, RectLike } from "../values.js";
import { apply, IDENTITY, inverse, product, type Affine } from "./affine.js";
import { cutOut, type Art, type Drawn, type Sources } from "./art.js";
import { chosenArt } from "./chosen.js";
import { place, type Placed } from "./placed.js";

interface TextureSource {
  label: string;
  resource: unknown;
  resolution: number;
  pixelWidth: number;
  pixelHeight: number;
  on(event: "update" | "resize", listener: () => void): unknown;
}

export interface Texture {
  source: TextureSource;
  orig: RectLike;
  trim: RectLike | null;
  uvs: Record<"x0" | "y0" | "x1" | "y1" | "x2" | "y2" | "x3" | "y3", number>;
}

export interface Container {
  parent: Container | null;
  destroyed: boolean;
  localTransform: Record<"a" | "b" | "c" | "d" | "tx" | "ty", number>;
  updateLocalTransform(): void;
}

export interface Sprite extends Container {
  renderPipeId: string;
  texture: Texture;
  anchor: Point;
  pivot: Point;
  mask?: unknown;
}

let white: Mask | undefined;

const sources: Sources<TextureSource> = {
  pictureOf({ resource, label }) {
    if (isPicture(resource)) return resource;
    throw new TypeError(
      `the texture${label && ` "${label}"`} is a video, a render texture, compressed or raw data, ` +
        "so its pixels cannot be read; give it a mask with useMask()",
    );
  },
  onChange(source, forget) {
    source.on("update", forget);
    source.on("resize", forget);
  },
};

export function toSprite(sprite: Sprite): Sprite {
  if (!("updateLocalTransform" in Object(sprite))) throw wrongType("a Sprite of Pixi 8", sprite);
  if (sprite.destroyed) throw new Error("this sprite has been destroyed");
  if (sprite.renderPipeId === "sprite") return sprite;
  throw new TypeError(
    `hitmask takes Pixi's sprites, and not a ${sprite.renderPipeId ?? "container"}`,
  );
}

/**
 * The art, in coordinates that count from the top left of the untrimmed texture. Its corners in the
 * image say how an atlas has turned or mirrored it, and at what resolution.
 */
function textureArt(texture: Texture): Art {
  const { source, orig, uvs } = texture;
  // Texture.EMPTY, which a sprite has until it is given another, and Texture.WHITE.
  if (source.label === "EMPTY") return { mask: null, map: IDENTITY };
  if (source.label === "WHITE") return { mask: (white ??= new Mask(1, 1, true)), map: IDENTITY };
  const { pixelWidth: w, pixelHeight: h } = source;
  const [x, y] = [
    Math.round(Math.min(uvs.x0, uvs.x2) * w),
    Math.round(Math.min(uvs.y0, uvs.y2) * h),
  ];
  const width = Math.round(Math.max(uvs.x0, uvs.x2) * w) - x;
  const height = Math.round(Math.max(uvs.y0, uvs.y2) * h) - y;
  const mask = cutOut(sources, source, texture, { x, y, width, height });
  if (!mask) return { mask, map: IDENTITY };
  const squareToMask: Affine = [
    (uvs.x1 - uvs.x0) * w,
    (uvs.y1 - uvs.y0) * h,
    (uvs.x3 - uvs.x0) * w,
    (uvs.y3 - uvs.y0) * h,
    uvs.x0 * w - x,
    uvs.y0 * h - y,
  ];
  const quad = texture.trim ?? { x: 0, y: 0, width: orig.width, height: orig.height };
  return {
    mask,
    map: product([quad.width, 0, 0, quad.height, quad.x, quad.y], inverse(squareToMask)),
  };
}

/** The art, in the sprite's own coordinates. A chosen mask has the pixels of the texture's file. */
export function localArt({ texture, anchor }: Sprite, hitbox?: string): Art {
  const { resolution } = texture.source;
  const [x, y] = [anchor.x * texture.orig.width, anchor.y * texture.orig.height];
  const chosen = chosenArt(texture, { x: x * resolution, y: y * resolution }, hitbox);
  const { mask, map } = chosen ?? textureArt(texture);
  const scale = chosen ? 1 / resolution : 1;
  return { mask, map: product([scale, 0, 0, scale, -x, -y], map) };
}

/** Pixi's own `worldTransform` is stale until the next frame is drawn. */
export function drawnSprite(sprite: Sprite, within?: Container, hitbox?: string): Drawn {
  if (toSprite(sprite).mask) {
    throw new Error("hitmask does not see the mask that Pixi draws this sprite with");
  }
  let outer = IDENTITY;
  for (let node: Container | null = sprite; node !== (within ?? null); node = node.parent) {
    if (!node) throw new Error("the sprite is not within that container");
    node.updateLocalTransform();
    const { a, b, c, d, tx, ty } = node.localTransform;
    outer = product([a, b, c, d, tx, ty], outer);
  }
  const { mask, map } = localArt(sprite, hitbox);
  return { mask, map: product(outer, map), position: apply(outer, sprite.pivot.x, sprite.pivot.y) };
}

export function placeSprite(sprite: Sprite, within?: Container): Placed {
  return place(sprite, drawnSprite(sprite, within));
}
