// Where Phaser 3 and 4 draw the pixels of an image, a sprite or a tile. The interfaces list what is
// read of them, so the package needs no Phaser of its own.
import { wrongType } from "../arguments.js";
import { isPicture } from "../pixels.js";
import type { Point } from "../values.js";
import { apply, placement, product, translation, type Affine } from "./affine.js";
import { chosenMask, cutOut, type Art, type Sources } from "./art.js";
import { place, type Placed } from "./placed.js";

interface TextureSource {
  image: unknown;
  isRenderTexture: boolean;
  texture: { key: string };
  update(): void;
}

interface Frame {
  name: string;
  source: TextureSource;
  x: number;
  y: number;
  cutX: number;
  cutY: number;
  cutWidth: number;
  cutHeight: number;
  realWidth: number;
  realHeight: number;
  customPivot: boolean;
  rotated: boolean;
}

interface Camera {
  scrollX: number;
  scrollY: number;
  roundPixels: boolean;
}

export interface ArcadeBody {
  enable: boolean;
  moves?: boolean;
  allowRotation?: boolean;
  onOverlap: boolean;
  collisionCategory: number;
  collisionMask: number;
  checkCollision: { none: boolean };
  position: Point;
  prevFrame: Point;
  world?: { stepsLastFrame: number };
  deltaZ(): number;
}

type Make = (config: object, addToScene: false) => { constructor: unknown; destroy(): void };

export interface GameObject extends Point {
  type: string;
  rotation: number;
  scaleX: number;
  scaleY: number;
  scrollFactorX: number;
  scrollFactorY: number;
  parentContainer: GameObject | null;
  body: ArcadeBody | null;
  scene?: { sys: { game: object; cameras: { main: Camera }; make: { image: Make; sprite: Make } } };
}

interface Crop extends Point {
  cx: number;
  cy: number;
  width: number;
  height: number;
}

export interface Sprite extends GameObject {
  frame: Frame & { updateCropUVs(crop: Crop, flipX: boolean, flipY: boolean): void };
  displayOriginX: number;
  displayOriginY: number;
  flipX: boolean;
  flipY: boolean;
  isCropped: boolean;
  _crop: Crop;
  mask?: object | null;
  /** Only Phaser 4 has it. */
  willRoundVertices?(camera: Camera, isOnlyMoved: boolean): boolean;
}

export interface Tileset {
  tileWidth: number;
  tileHeight: number;
  tileOffset: Point;
  image: { source: TextureSource[] };
  getTileTextureCoordinates(index: number): Point | null;
}

export interface Tile {
  index: number;
  pixelX: number;
  pixelY: number;
  rotation: number;
  flipX: boolean;
  flipY: boolean;
  tileset: Tileset | null;
  tilemapLayer: GameObject;
}

const sources: Sources<TextureSource> = {
  pictureOf({ image, isRenderTexture, texture }) {
    if (isPicture(image) && !isRenderTexture) return image;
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
  throw new TypeError(`hitmask takes Phaser's images, sprites and tiles, and not a ${object.type}`);
}

/** The art, in coordinates that count from the top left of the untrimmed frame. */
function frameArt(sprite: Sprite): Art {
  const { frame, _crop: crop } = sprite;
  const chosen = chosenMask(frame);
  if (chosen && sprite.isCropped) throw new Error("a cropped sprite cannot have useMask()");
  if (chosen) return { mask: chosen.mask, map: translation(chosen.origin.x, chosen.origin.y) };
  if (frame.rotated) {
    throw new Error(`Phaser misdraws the frame "${frame.name}", which is rotated in its atlas`);
  }
  if (sprite.isCropped) {
    frame.updateCropUVs(crop, sprite.flipX, sprite.flipY);
    const [x, y] = [Math.floor(crop.cx), Math.floor(crop.cy)];
    const [width, height] = [
      Math.round(crop.cx + crop.width) - x,
      Math.round(crop.cy + crop.height) - y,
    ];
    const map = translation(crop.x + x - crop.cx, crop.y + y - crop.cy);
    return { mask: cutOut(sources, frame.source, crop, { x, y, width, height }), map };
  }
  const rect = { x: frame.cutX, y: frame.cutY, width: frame.cutWidth, height: frame.cutHeight };
  return { mask: cutOut(sources, frame.source, frame, rect), map: translation(frame.x, frame.y) };
}

/** The art, in coordinates that count from the sprite's origin, before it is scaled and turned. */
export function localArt(sprite: Sprite): Art {
  const { frame, flipX, flipY, displayOriginX: x, displayOriginY: y } = sprite;
  const { mask, map } = frameArt(sprite);
  // A flip keeps the frame in its place, unless its atlas gave it a pivot to flip about.
  const left = !flipX ? -x : frame.customPivot ? x : frame.realWidth - x;
  const top = !flipY ? -y : frame.customPivot ? y : frame.realHeight - y;
  return { mask, map: product([flipX ? -1 : 1, 0, 0, flipY ? -1 : 1, left, top], map) };
}

/** Arcade moves a body early in a frame, and its game object only just before that is drawn. */
function ownPlacement(object: GameObject, floors = false): Affine {
  const { body } = object;
  let { x, y, rotation } = object;
  if (body?.world?.stepsLastFrame && body.enable && body.prevFrame) {
    x += body.moves ? body.position.x - body.prevFrame.x : 0;
    y += body.moves ? body.position.y - body.prevFrame.y : 0;
    rotation += body.allowRotation ? (body.deltaZ() * Math.PI) / 180 : 0;
  }
  if (floors) [x, y] = [Math.floor(x), Math.floor(y)];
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
 * With `roundPixels`, Phaser 3 floors every sprite's position and rounds its first corner. Phaser 4
 * rounds the corners, and by default only of a sprite that is neither turned, scaled nor flipped.
 */
function spriteArt(sprite: Sprite): Art {
  if (sprite.mask)
    throw new Error("hitmask does not see the mask that Phaser draws this sprite with");
  const camera = sceneOf(sprite).sys.cameras.main;
  const floors = camera.roundPixels && !sprite.willRoundVertices;
  const local = localArt(sprite);
  const map = product(intoWorld(sprite, ownPlacement(sprite, floors), camera), local.map);
  const isOnlyMoved = map[0] === 1 && map[1] === 0 && map[2] === 0 && map[3] === 1;
  if (!floors && !sprite.willRoundVertices?.(camera, isOnlyMoved)) return { mask: local.mask, map };
  const { x, y } = apply(map, 0, 0);
  return { mask: local.mask, map: product(translation(Math.round(x) - x, Math.round(y) - y), map) };
}

function tileArt(tile: Tile): Art {
  const { tileset, tilemapLayer: layer } = tile;
  const corner = tileset?.getTileTextureCoordinates(tile.index);
  const source = tileset?.image.source[0];
  if (!tileset || !corner || !source) return { mask: null, map: translation(0, 0) };
  const { tileWidth: width, tileHeight: height, tileOffset } = tileset;
  const own = placement(
    tile.pixelX + width / 2 - tileOffset.x,
    tile.pixelY + height / 2 - tileOffset.y,
    tile.rotation,
    tile.flipX ? -1 : 1,
    tile.flipY ? -1 : 1,
  );
  const ofLayer = intoWorld(layer, ownPlacement(layer), sceneOf(layer).sys.cameras.main);
  return {
    mask: cutOut(sources, source, corner, { x: corner.x, y: corner.y, width, height }),
    map: product(ofLayer, product(own, translation(-width / 2, -height / 2))),
  };
}

export function placeObject(object: object): Placed {
  const isTile = "pixelX" in Object(object) && "tileset" in object;
  return place(object, isTile ? tileArt(object as Tile) : spriteArt(toSprite(object)));
}
