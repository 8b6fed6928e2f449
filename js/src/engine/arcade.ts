// An Arcade overlap by the pixel. Arcade's boxes do not turn with their sprites, so they cannot even
// choose the candidates: a sword that swings leaves its box. A World chooses them instead.
import { overlaps } from "../pair.js";
import { World } from "../world.js";
import {
  placeObject,
  type ArcadeBody,
  type GameObject,
  type Tile,
  type Tileset,
} from "./phaser_objects.js";

type Callback = (this: unknown, a: object, b: object) => unknown;

export interface Collider {
  overlapOnly: boolean;
  object1: unknown;
  object2: unknown;
  collideCallback?: Callback | null;
  processCallback?: Callback | null;
  callbackContext: unknown;
  world: { emit(event: string, ...values: unknown[]): void };
  update(): void;
}

interface Group {
  isParent: true;
  physicsType?: number;
  getChildren(): GameObject[];
}

interface LayerTile extends Tile {
  collisionCallback?: Callback | null;
  collisionCallbackContext: unknown;
  layer: { callbacks: ({ callback: Callback; callbackContext: unknown } | undefined)[] };
}

interface Layer extends GameObject, Pick<ArcadeBody, "collisionCategory" | "collisionMask"> {
  isTilemap: true;
  tileset: Tileset[];
  layer: { orientation: number };
  getTilesWithinWorldXY(
    x: number,
    y: number,
    width: number,
    height: number,
    filter: { isNotEmpty: true },
  ): LayerTile[];
}

interface Member {
  object: GameObject;
  /** Arcade passes a lone sprite first, even if its group was named first. */
  yields: boolean;
}

const ORTHOGONAL = 0;

function isEnabled({ body }: GameObject): boolean {
  return !!body?.enable && !body.checkCollision.none;
}

function mayCollide(a: Layer | ArcadeBody | null, b: Layer | ArcadeBody | null): boolean {
  return !!(
    a &&
    b &&
    a.collisionMask & b.collisionCategory &&
    b.collisionMask & a.collisionCategory
  );
}

/** One side of a collider: a game object, a group or a layer of tiles, or an array of those. */
function sideOf(side: unknown): { members: Member[]; layers: Layer[] } {
  const parts = [side ?? []].flat() as (GameObject | Group | Layer)[];
  const members = parts.flatMap((part): Member[] => {
    if ("isBody" in part) throw new TypeError("exact() takes game objects, and not bare bodies");
    if (!("getChildren" in part)) return [{ object: part, yields: false }];
    return part.getChildren().map((object) => ({ object, yields: part.physicsType !== undefined }));
  });
  return {
    members: members.filter(({ object }) => isEnabled(object)),
    layers: parts.filter((part) => "isTilemap" in part),
  };
}

/** With no second side, each two of the first are paired once. */
function pairsAmong(first: Member[], second: Member[] | null): [GameObject, GameObject][] {
  const others = second ?? first;
  if (first.length === 0 || others.length === 0) return [];
  const world = new World<number>();
  try {
    others.forEach(({ object }, data) => world.add(...placeObject(object), { data }));
    return first.flatMap((a, place) =>
      world.query(...placeObject(a.object)).flatMap(({ data }): [GameObject, GameObject][] => {
        const b = others[data] as Member;
        if (a.object === b.object || (!second && data < place)) return [];
        return [a.yields && !b.yields ? [b.object, a.object] : [a.object, b.object]];
      }),
    );
  } finally {
    world.free();
  }
}

function tilesNear(object: GameObject, layer: Layer): LayerTile[] {
  if (layer.layer.orientation !== ORTHOGONAL || layer.rotation !== 0) {
    throw new Error("exact() takes no layer of tiles that is isometric, hexagonal or turned");
  }
  const [pose, x, y] = placeObject(object);
  const { x: left, y: top, width, height } = pose.bounds;
  // A tile's picture can reach beyond its cell.
  const reach =
    Math.max(layer.scaleX, layer.scaleY) *
    Math.max(
      0,
      ...layer.tileset.map(
        ({ tileWidth, tileHeight, tileOffset }) =>
          Math.max(tileWidth, tileHeight) + Math.hypot(tileOffset.x, tileOffset.y),
      ),
    );
  return layer.getTilesWithinWorldXY(
    x + left - reach,
    y + top - reach,
    width + 2 * reach,
    height + 2 * reach,
    { isNotEmpty: true },
  );
}

// A callback can move, disable or destroy anything, so each pair is tested just before its own.
function reportPair(collider: Collider, a: GameObject, b: GameObject): void {
  if (!isEnabled(a) || !isEnabled(b) || !mayCollide(a.body, b.body)) return;
  if (!overlaps(...placeObject(a), ...placeObject(b))) return;
  if (collider.processCallback?.call(collider.callbackContext, a, b) === false) return;
  if (a.body?.onOverlap || b.body?.onOverlap) collider.world.emit("overlap", a, b, a.body, b.body);
  collider.collideCallback?.call(collider.callbackContext, a, b);
}

function reportTile(collider: Collider, object: GameObject, tile: LayerTile): void {
  const { processCallback, callbackContext } = collider;
  if (!isEnabled(object) || !overlaps(...placeObject(object), ...placeObject(tile))) return;
  if (processCallback && !processCallback.call(callbackContext, object, tile)) return;
  const ofIndex = tile.layer.callbacks[tile.index];
  const isHandled = tile.collisionCallback
    ? tile.collisionCallback.call(tile.collisionCallbackContext, object, tile)
    : ofIndex?.callback.call(ofIndex.callbackContext, object, tile);
  if (isHandled) return;
  collider.collideCallback?.call(callbackContext, object, tile);
  if (object.body?.onOverlap) collider.world.emit("tileoverlap", object, tile, object.body);
}

function reportTiles(collider: Collider, members: Member[], layers: Layer[]): void {
  for (const layer of layers) {
    for (const { object } of members) {
      if (!isEnabled(object) || !mayCollide(object.body, layer)) continue;
      for (const tile of tilesNear(object, layer)) reportTile(collider, object, tile);
    }
  }
}

/** Does what the collider's own update() does, by the pixel. */
export function updateExactly(collider: Collider): void {
  const first = sideOf(collider.object1);
  const second = sideOf(collider.object2);
  for (const [a, b] of pairsAmong(first.members, collider.object2 ? second.members : null)) {
    reportPair(collider, a, b);
  }
  reportTiles(collider, first.members, second.layers);
  reportTiles(collider, second.members, first.layers);
}
