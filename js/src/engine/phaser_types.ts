// What is read of Phaser 3's and Phaser 4's objects, so that the package needs no Phaser of its own.
import type { Point } from "../values.js";

export interface TextureSource {
  image: unknown;
  texture: { key: string; type?: string };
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

export interface Camera {
  scrollX: number;
  scrollY: number;
  roundPixels: boolean;
}

/** A body, a group or a layer. */
export interface Categories {
  collisionCategory: number;
  collisionMask: number;
}

export interface ArcadeBody extends Categories {
  enable: boolean;
  moves?: boolean;
  allowRotation?: boolean;
  onOverlap: boolean;
  isCircle: boolean;
  width: number;
  height: number;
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
  /** Only Phaser 4 has it. */
  willRoundVertices?(camera: Camera, isOnlyMoved: boolean): boolean;
  body: ArcadeBody | null;
  texture?: { key: string };
  scene?: {
    sys: {
      game: { renderer: { gl?: object } | null };
      cameras: { main: Camera };
      make: { image: Make; sprite: Make };
    };
  };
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
}

export interface Tileset {
  tileWidth: number;
  tileHeight: number;
  tileOffset: Point;
  image: { source: TextureSource[] };
  getTileTextureCoordinates(index: number): Point | null;
  /** Only Phaser 4 animates tiles. */
  getAnimatedTileId?(index: number, ms: number): number | null;
}

export interface Tile {
  index: number;
  pixelX: number;
  pixelY: number;
  rotation: number;
  flipX: boolean;
  flipY: boolean;
  tileset: Tileset | null;
  tilemapLayer: GameObject & { timeElapsed?: number };
}
