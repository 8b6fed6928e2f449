// An Arcade overlap by the pixel. Arcade's boxes do not turn with their sprites, so they cannot even
// choose the candidates: a sword that swings leaves its box. A World chooses them instead.
import { overlaps } from "../pair.js";
import type { Shape } from "../shape.js";
import { Circle, Rect } from "../values.js";
import { World } from "../world.js";
import { checkLayer, placeObject, toSprite } from "./phaser_objects.js";
import type { Categories, GameObject, Tile, Tileset } from "./phaser_types.js";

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

interface Group extends Categories {
  /** A plain group has none, and Arcade takes it for an array. */
  physicsType?: number;
  getChildren(): GameObject[];
}

interface LayerTile extends Tile {
  collisionCallback?: Callback | null;
  collisionCallbackContext: unknown;
  layer: { callbacks: ({ callback: Callback; callbackContext: unknown } | undefined)[] };
}

interface Layer extends GameObject, Categories {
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

/** A game object in a collider, and the physics group through which it came, if any. */
interface Member {
  object: GameObject;
  group: Group | null;
}

interface Side {
  members: Member[];
  layers: Layer[];
}

const ORTHOGONAL = 0;

function isEnabled({ body }: GameObject): boolean {
  return !!body?.enable && !body.checkCollision.none;
}

function mayCollide(a: Categories | null, b: Categories | null): boolean {
  if (!a || !b) return true;
  return !!(a.collisionMask & b.collisionCategory && b.collisionMask & a.collisionCategory);
}

/** These are how games make triggers and plain walls. They have no art, so their bodies count. */
function isTrigger({ type, texture }: GameObject): boolean {
  return type === "Zone" || type === "Rectangle" || texture?.key === "__DEFAULT";
}

function shapeOf(object: GameObject): readonly [shape: Shape, x: number, y: number] {
  const { body } = object;
  if (!body || !isTrigger(object)) return placeObject(object);
  const [width, height] = [Math.round(body.width), Math.round(body.height)];
  const radius = width >> 1;
  const shape = body.isCircle ? new Circle(radius, radius, radius) : new Rect(0, 0, width, height);
  return [shape, Math.round(body.position.x), Math.round(body.position.y)];
}

/** One side of a collider: a game object, a group or a layer of tiles, or an array of those. */
function sideOf(side: unknown): Side {
  const parts = [side].flat().filter(Boolean) as (GameObject | Group | Layer)[];
  const members = parts.flatMap((part): Member[] => {
    if ("isBody" in part) throw new TypeError("exact() takes game objects, and not bare bodies");
    if (!("getChildren" in part)) return [{ object: part, group: null }];
    const group = part.physicsType === undefined ? null : part;
    return part.getChildren().map((object) => ({ object, group }));
  });
  return {
    members: members.filter(({ object }) => isEnabled(object)),
    layers: parts.filter((part) => "isTilemap" in part),
  };
}

/** Checks what a collider holds already, so that an error comes from the game's own line. */
export function checkCollider({ object1, object2 }: Collider): void {
  const { members, layers } = sideOf([object1, object2].flat());
  for (const { object } of members) if (!isTrigger(object)) toSprite(object);
  for (const layer of layers) {
    checkLayer(layer);
    if (layer.layer.orientation !== ORTHOGONAL) {
      throw new Error("exact() takes no layer of tiles that is isometric or hexagonal");
    }
  }
}

/** The members whose pixels meet. If both lists are the same, each two of it come once. */
function meetingMembers(first: Member[], second: Member[]): [Member, Member][] {
  if (first.length === 0 || second.length === 0) return [];
  const world = new World<number>();
  const pairs: [Member, Member][] = [];
  try {
    second.forEach(({ object }, data) => world.add(...shapeOf(object), { data }));
    first.forEach((a, place) => {
      for (const { data } of world.query(...shapeOf(a.object))) {
        if (first !== second || data > place) pairs.push([a, second[data] as Member]);
      }
    });
  } finally {
    world.free();
  }
  return pairs;
}

/** With no second side, Arcade pairs a group's members, or an array's parts, with each other. */
function candidates({ object1, object2 }: Collider, first: Side, second: Side): [Member, Member][] {
  if (object2) return meetingMembers(first.members, second.members);
  const pairs = meetingMembers(first.members, first.members);
  if (Array.isArray(object1)) return pairs.filter(([a, b]) => !a.group || a.group !== b.group);
  return object2 === undefined ? pairs : [];
}

function tilesNear(object: GameObject, layer: Layer): LayerTile[] {
  const [shape, x, y] = shapeOf(object);
  const { width = 0, height = 0 } = object.body ?? {};
  const box = "bounds" in shape ? shape.bounds : new Rect(0, 0, width, height);
  // A tile's picture can reach beyond its cell.
  const scale = Math.max(layer.scaleX, layer.scaleY);
  const reaches = layer.tileset.map(
    ({ tileWidth, tileHeight, tileOffset }) =>
      scale * Math.max(tileWidth, tileHeight) + Math.hypot(tileOffset.x, tileOffset.y),
  );
  const reach = Math.max(0, ...reaches);
  const [left, top] = [x + box.x - reach, y + box.y - reach];
  return layer.getTilesWithinWorldXY(left, top, box.width + 2 * reach, box.height + 2 * reach, {
    isNotEmpty: true,
  });
}

// A callback can move, disable or destroy anything, so each pair is tested just before its own.
function reportPair(collider: Collider, first: Member, second: Member): void {
  // Arcade passes a lone sprite first, even if the group was named first.
  if (first.group && !second.group) return reportPair(collider, second, first);
  const [a, b] = [first.object, second.object];
  if (a === b || !isEnabled(a) || !isEnabled(b) || !mayCollide(a.body, b.body)) return;
  if (!mayCollide(a.body, second.group) || !mayCollide(first.group, second.group)) return;
  if (!overlaps(...shapeOf(a), ...shapeOf(b))) return;
  if (collider.processCallback?.call(collider.callbackContext, a, b) === false) return;
  if (a.body?.onOverlap || b.body?.onOverlap) collider.world.emit("overlap", a, b, a.body, b.body);
  collider.collideCallback?.call(collider.callbackContext, a, b);
}

function reportTile(collider: Collider, object: GameObject, tile: LayerTile): void {
  const { processCallback, callbackContext } = collider;
  if (!isEnabled(object) || !overlaps(...shapeOf(object), ...placeObject(tile))) return;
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
  for (const [a, b] of candidates(collider, first, second)) reportPair(collider, a, b);
  reportTiles(collider, first.members, second.layers);
  reportTiles(collider, second.members, first.layers);
}
