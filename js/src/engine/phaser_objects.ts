// Where Phaser 3 and 4 draw the pixels of an image, a sprite or a tile.
import { wrongType } from "../arguments.js";
import { isPicture } from "../pixels.js";
import { ZERO } from "../values.js";
import { apply, IDENTITY, placement, product, translation, type Affine } from "./affine.js";
import { cutOut, type Art, type Drawn, type Sources } from "./art.js";
import { chosenArt } from "./chosen.js";
import type { Camera, GameObject, Sprite, TextureSource, Tile } from "./phaser_types.js";
import { place, type Placed } from "./placed.js";

const sources: Sources<TextureSource> = {
  pictureOf({ image, texture }) {
    if (isPicture(image) && texture.type !== "DynamicTexture") return image;
    throw new TypeError(
      `the texture "${texture.key}" is a video, a render texture or compressed, so its pixels ` +
        "cannot be read; give its frame a mask with useMask()",
    );
  },
  // A canvas texture's refresh() calls this method, and sends no event.
  onChange(source, forget) {
    const update = source.update.bind(source);
    source.update = () => {
      forget();
      update();
    };
  },
};

const spriteClasses = new WeakMap<object, unknown[]>();

/** Games overwrite `type`, and minifiers rename classes, so Phaser is asked for one of each. */
function isSprite(object: GameObject): object is Sprite {
  const { sys } = sceneOf(object);
  let classes = spriteClasses.get(sys.game);
  if (!classes) {
    const samples = [sys.make.image({}, false), sys.make.sprite({}, false)];
    classes = samples.map((sample) => sample.constructor);
    for (const sample of samples) sample.destroy();
    spriteClasses.set(sys.game, classes);
  }
  return classes.some((kind) => object instanceof (kind as typeof Object));
}

function sceneOf(object: GameObject): NonNullable<GameObject["scene"]> {
  if (object.scene) return object.scene;
  throw new Error(`this ${object.type} has been destroyed`);
}

export function toSprite(given: object): Sprite {
  const object = given as GameObject;
  if (!("parentContainer" in Object(given))) throw wrongType("a game object of Phaser's", given);
  if (isSprite(object)) return object;
  throw new TypeError(
    `hitmask takes Phaser's images, sprites and tiles, and not a ${object.type}; pass the sprites ` +
      "in it, or make it a texture",
  );
}

/** Phaser's canvas renderer puts a crop elsewhere when it is flipped. */
function croppedArt(sprite: Sprite): Art {
  const { frame, flipX, flipY, _crop: crop } = sprite;
  if ((flipX || flipY) && !sceneOf(sprite).sys.game.renderer?.gl) {
    throw new Error("without WebGL, hitmask takes no sprite that is both cropped and flipped");
  }
  frame.updateCropUVs(crop, flipX, flipY);
  const [x, y] = [Math.floor(crop.cx), Math.floor(crop.cy)];
  const width = Math.round(crop.cx + crop.width) - x;
  const height = Math.round(crop.cy + crop.height) - y;
  const map = translation(crop.x + x - crop.cx, crop.y + y - crop.cy);
  return { mask: cutOut(sources, frame.source, crop, { x, y, width, height }), map };
}

/** The art, in coordinates that count from the top left of the untrimmed frame. */
function frameArt(sprite: Sprite, hitbox?: string): Art {
  const { frame } = sprite;
  const chosen = chosenArt(frame, { x: sprite.displayOriginX, y: sprite.displayOriginY }, hitbox);
  if (chosen && sprite.isCropped) throw new Error("a cropped sprite cannot have useMask()");
  if (chosen) return chosen;
  if (frame.rotated) {
    throw new Error(`Phaser misdraws the frame "${frame.name}", which is rotated in its atlas`);
  }
  if (sprite.isCropped) return croppedArt(sprite);
  const rect = { x: frame.cutX, y: frame.cutY, width: frame.cutWidth, height: frame.cutHeight };
  return { mask: cutOut(sources, frame.source, frame, rect), map: translation(frame.x, frame.y) };
}

/** The art, in coordinates that count from the sprite's origin, before it is scaled and turned. */
export function localArt(sprite: Sprite, hitbox?: string): Art {
  const { frame, flipX, flipY, displayOriginX: x, displayOriginY: y } = sprite;
  const { mask, map } = frameArt(sprite, hitbox);
  // A flip keeps the frame in its place, unless its atlas gave it a pivot to flip about.
  const left = !flipX ? -x : frame.customPivot ? x : frame.realWidth - x;
  const top = !flipY ? -y : frame.customPivot ? y : frame.realHeight - y;
  return { mask, map: product([flipX ? -1 : 1, 0, 0, flipY ? -1 : 1, left, top], map) };
}

/** Arcade moves a body early in a frame, and its game object only just before that is drawn. */
function ownPlacement(object: GameObject): Affine {
  const { body } = object;
  let { x, y, rotation } = object;
  if (body?.world?.stepsLastFrame && body.enable && body.prevFrame) {
    x += body.moves ? body.position.x - body.prevFrame.x : 0;
    y += body.moves ? body.position.y - body.prevFrame.y : 0;
    rotation += body.allowRotation ? (body.deltaZ() * Math.PI) / 180 : 0;
  }
  return placement(x, y, rotation, object.scaleX, object.scaleY);
}

/** An object that scrolls at another rate is where the main camera shows it among the rest. */
function intoWorld(object: GameObject, own: Affine, camera: Camera): Affine {
  let map = own;
  let { scrollFactorX, scrollFactorY } = object;
  for (let parent = object.parentContainer; parent; parent = parent.parentContainer) {
    map = product(ownPlacement(parent), map);
    scrollFactorX *= parent.scrollFactorX;
    scrollFactorY *= parent.scrollFactorY;
  }
  const lag = translation(
    camera.scrollX * (1 - scrollFactorX),
    camera.scrollY * (1 - scrollFactorY),
  );
  return product(lag, map);
}

/**
 * Art that is placed by `own` within the object's parents. With `roundPixels`, Phaser 3 floors that
 * position and rounds the art's first corner. Phaser 4 rounds the corners, and by default only of art
 * that is neither turned, scaled nor flipped.
 */
function drawn(object: GameObject, own: Affine, { mask, map: local }: Art): Drawn {
  const camera = sceneOf(object).sys.cameras.main;
  const floors = camera.roundPixels && !object.willRoundVertices;
  const [a, b, c, d, e, f] = own;
  const outer = intoWorld(
    object,
    floors ? [a, b, c, d, Math.floor(e), Math.floor(f)] : own,
    camera,
  );
  const position = apply(outer, 0, 0);
  const map = product(outer, local);
  const isOnlyMoved = map[0] === 1 && map[1] === 0 && map[2] === 0 && map[3] === 1;
  if (!floors && !object.willRoundVertices?.(camera, isOnlyMoved)) return { mask, map, position };
  const { x, y } = apply(map, 0, 0);
  return { mask, map: product(translation(Math.round(x) - x, Math.round(y) - y), map), position };
}

function drawnSprite(sprite: Sprite, hitbox?: string): Drawn {
  if (sprite.mask) {
    throw new Error("hitmask does not see the mask that Phaser draws this sprite with");
  }
  return drawn(sprite, ownPlacement(sprite), localArt(sprite, hitbox));
}

/** The two versions draw these differently, and neither finds their tiles by position. */
export function checkLayer(layer: GameObject): void {
  if (layer.rotation !== 0 || layer.parentContainer) {
    throw new Error("hitmask takes no layer of tiles that is turned, or in a container");
  }
}

function drawnTile(tile: Tile): Drawn {
  const { tileset, tilemapLayer: layer } = tile;
  checkLayer(layer);
  const index = tileset?.getAnimatedTileId?.(tile.index, layer.timeElapsed ?? 0) ?? tile.index;
  const corner = tileset?.getTileTextureCoordinates(index);
  const source = tileset?.image.source[0];
  if (!tileset || !corner || !source) return { mask: null, map: IDENTITY, position: ZERO };
  const { tileWidth: width, tileHeight: height, tileOffset } = tileset;
  const own = placement(
    layer.x + (tile.pixelX + width / 2) * layer.scaleX - tileOffset.x,
    layer.y + (tile.pixelY + height / 2) * layer.scaleY - tileOffset.y,
    tile.rotation,
    layer.scaleX,
    layer.scaleY,
  );
  const [flipX, flipY] = [tile.flipX ? -1 : 1, tile.flipY ? -1 : 1];
  return drawn(layer, own, {
    mask: cutOut(sources, source, corner, { x: corner.x, y: corner.y, width, height }),
    map: [flipX, 0, 0, flipY, (-flipX * width) / 2, (-flipY * height) / 2],
  });
}

export function drawnObject(object: object, hitbox?: string): Drawn {
  const isTile = "pixelX" in Object(object) && "tileset" in object && hitbox === undefined;
  return isTile ? drawnTile(object as Tile) : drawnSprite(toSprite(object), hitbox);
}

export function placeObject(object: object): Placed {
  return place(object, drawnObject(object));
}
