import { bits, integer, MAX_SIDE, pixel, real, within } from "./arguments.js";
import type { Address } from "./exports.js";
import { Mask } from "./mask.js";
import { MOVE_NAMES, readMove, stageOptions, type Move, type MoveOptions } from "./move.js";
import type { Hit } from "./pair.js";
import { Pose } from "./pose.js";
import { addressOf, StoredShape, type Shape } from "./shape.js";
import {
  areSameTransform,
  changed,
  NO_TRANSFORM,
  stageTransform,
  TRANSFORM_LIMITS,
  type Transform,
  type WholeTransform,
} from "./transform.js";
import { toPoint, ZERO, type Point } from "./values.js";
import { check, Reply, replyOf, wasm } from "./wasm.js";
import type { Watch } from "./watch.js";
import type { Filter, World } from "./world.js";

export interface BodyOptions<Data = unknown> {
  /** A bit for each layer that it is on. The default is 1. */
  layers?: number;
  /** A bit for each layer that it does not collide with. */
  ignores?: number;
  /** The only side that blocks a move: `{ x: 0, y: -1 }` makes a ledge. */
  oneWay?: Point | null;
  /** Anything of yours, such as its sprite. */
  data?: Data;
}

export interface TurnOptions extends MoveOptions, Pick<Transform, "scale" | "pivot" | "shift"> {
  /** A move to make while it turns. */
  by?: Point;
}

export interface BounceOptions extends MoveOptions {
  /** Added to the velocity in each step. */
  gravity?: Point;
  /** From 0 to 1, the default: the part of its speed into a surface that comes back. */
  restitution?: number;
  /** The tangent of the steepest slope that holds it. */
  friction?: number;
}

export interface BodyHit<Data = unknown> extends Hit {
  body: Body<Data>;
}

/** The bodies that a solid carried or pushed, and those that had nowhere to go. */
export interface Push<Data = unknown> {
  moved: Body<Data>[];
  crushed: Body<Data>[];
}

/** One step of a ball. */
export interface Bounce<Data = unknown> {
  position: Point;
  /** Its speed into the surface of its hardest hit, or 0. */
  impact: number;
  /** Of that surface. */
  normal: Point;
  /** What it hit. An edge has no body. */
  body: Body<Data> | null;
  /** It lies still until it gets a velocity or loses its support. */
  atRest: boolean;
  stuck: boolean;
}

/** @internal What a mask or a pose was like when the library was last told. */
export interface ShapeVersion {
  mask: Mask | null;
  pixels: number;
  transform: WholeTransform;
}

/** @internal What a snapshot keeps of a body. A field is replaced, and never changed within. */
export interface BodyState {
  shape: Shape;
  version: ShapeVersion;
  layers: number;
  ignores: number;
  oneWay: Point | null;
  footing: Pick<Move, "remainder" | "onFloor" | "onWall" | "onCeiling">;
  ball: { velocity: Point; remainder: Point; atRest: boolean };
}

const TURN_NAMES = [...MOVE_NAMES, "by", "scale", "pivot", "shift"];
const BOUNCE_NAMES = [...MOVE_NAMES, "gravity", "restitution", "friction"];
const NO_FOOTING = { remainder: ZERO, onFloor: false, onWall: false, onCeiling: false };
const NO_FLIGHT = { velocity: ZERO, remainder: ZERO, atRest: false };

function versionOf(shape: Shape): ShapeVersion {
  const mask = shape instanceof Pose ? shape.mask : shape instanceof Mask ? shape : null;
  const transform = shape instanceof Pose ? shape.transform : NO_TRANSFORM;
  return { mask, pixels: mask ? mask.version : 0, transform };
}

function toSide(oneWay: Point | null): Point | null {
  const side = oneWay === null ? null : toPoint(oneWay, "oneWay");
  if (!side || (side.x * side.y === 0 && Math.abs(side.x + side.y) === 1)) return side;
  throw new RangeError("oneWay is one step along x or y, such as { x: 0, y: -1 }, or null");
}

/** @internal */
export function firstState(shape: Shape, options: BodyOptions): BodyState {
  const { layers = 1, ignores = 0, oneWay = null } = options;
  return {
    shape,
    layers: bits(layers, "layers") || 1,
    ignores: bits(ignores, "ignores"),
    oneWay: toSide(oneWay),
    version: versionOf(shape),
    footing: NO_FOOTING,
    ball: NO_FLIGHT,
  };
}

/** A shape in a World, from World.add(). Once it has been removed, it can only be read. */
export class Body<Data = unknown> {
  /** Anything of yours, such as its sprite. */
  data: Data;
  readonly #world: World<Data>;
  readonly #id: number;
  #state: BodyState;
  /** Where it was when it left its world; null while it is there. */
  #lastPosition: Point | null = null;

  /** @internal */
  constructor(world: World<Data>, id: number, state: BodyState, data: Data) {
    this.#world = world;
    this.#id = id;
    this.#state = state;
    this.data = data;
  }

  /** A number that is the same on every run that makes the same calls. */
  get id(): number {
    return this.#id;
  }

  get x(): number {
    return this.#lastPosition ? this.#lastPosition.x : wasm.body_x(this.#world.address, this.#id);
  }
  set x(x: number) {
    this.setPosition(x, this.y);
  }

  get y(): number {
    return this.#lastPosition ? this.#lastPosition.y : wasm.body_y(this.#world.address, this.#id);
  }
  set y(y: number) {
    this.setPosition(this.x, y);
  }

  get position(): Point {
    return Object.freeze({ x: this.x, y: this.y });
  }
  set position(position: Point) {
    const { x, y } = toPoint(position, "position");
    this.setPosition(x, y);
  }

  /** Puts its shape's origin here, whatever is in the way. */
  setPosition(x: number, y: number): void {
    wasm.body_set_position(this.#worldAddress(), this.#id, pixel(x, "x"), pixel(y, "y"));
  }

  /** A Mask or a Pose is followed as it changes. */
  get shape(): Shape {
    return this.#state.shape;
  }
  set shape(shape: Shape) {
    wasm.body_set_shape(this.#worldAddress(), this.#id, addressOf(shape));
    this.#state.shape = shape;
    this.#state.version = versionOf(shape);
    this.#world.markStale(this);
  }

  get layers(): number {
    return this.#state.layers;
  }
  set layers(layers: number) {
    this.#setLayers(bits(layers, "layers") || 1, this.ignores);
  }

  get ignores(): number {
    return this.#state.ignores;
  }
  set ignores(ignores: number) {
    this.#setLayers(this.layers, bits(ignores, "ignores"));
  }

  get oneWay(): Point | null {
    return this.#state.oneWay;
  }
  set oneWay(oneWay: Point | null) {
    const side = toSide(oneWay);
    check(wasm.body_set_one_way(this.#currentWorld(), this.#id, side?.x ?? 0, side?.y ?? 0));
    this.#state.oneWay = side;
  }

  /** In pixels a step. Only bounce() uses it, and changes it. */
  get velocity(): Point {
    return this.#state.ball.velocity;
  }
  set velocity(given: Point) {
    const velocity = toPoint(given, "velocity");
    within(Math.max(Math.abs(velocity.x), Math.abs(velocity.y)), "a speed", 0, MAX_SIDE);
    this.#state.ball = { ...this.#state.ball, velocity };
  }

  /** Whether its last move() left it standing on something. */
  get onFloor(): boolean {
    return this.#state.footing.onFloor;
  }

  get onWall(): boolean {
    return this.#state.footing.onWall;
  }

  get onCeiling(): boolean {
    return this.#state.footing.onCeiling;
  }

  /** Moves until something blocks. Parts of a pixel are kept for later. */
  move(dx: number, dy: number, options: MoveOptions = {}): Move {
    stageOptions(options);
    const { remainder } = this.#state.footing;
    wasm.stage_mover(0, 0, remainder.x, remainder.y);
    const status = wasm.body_move(this.#currentWorld(), this.#id, real(dx, "dx"), real(dy, "dy"));
    const move = readMove(replyOf(status));
    this.#state.footing = { ...move, remainder: { ...move.remainder } };
    return move;
  }

  /**
   * Whether it has room for a shape: its next move with these options would only keep its footing,
   * or push it out of something by at most `leeway` pixels.
   */
  fits(shape: Shape, leeway = 0, options: MoveOptions = {}): boolean {
    stageOptions(options);
    const most = integer(leeway, "leeway", 0, MAX_SIDE);
    return wasm.body_fits(this.#currentWorld(), this.#id, addressOf(shape), most) !== 0;
  }

  /** What it would meet on moving so far, or null. `cast(0, 1)` gives its floor. */
  cast(dx: number, dy: number, filter: Filter = {}): BodyHit<Data> | null {
    this.#world.stageFilter(filter);
    wasm.body_cast(this.#currentWorld(), this.#id, pixel(dx, "dx"), pixel(dy, "dy"));
    return this.#world.readHits(new Reply())[0] ?? null;
  }

  /**
   * Moves by whole pixels, as a solid that nothing stops. Bodies on the layers in `movable` are
   * carried or pushed, and the options are those that they move with.
   */
  push(dx: number, dy: number, movable: number, options: MoveOptions = {}): Push<Data> {
    stageOptions(options);
    const by = [solidStep(dx, "dx"), solidStep(dy, "dy")] as const;
    const status = wasm.body_push(this.#currentWorld(), this.#id, ...by, bits(movable, "movable"));
    return this.#readPush(replyOf(status));
  }

  /**
   * push() for a solid whose shape is a Pose of its own. It takes the pose to `angle`, the short way
   * round, and no part of it skips a pixel.
   */
  turn(angle: number, movable: number, options: TurnOptions = {}): Push<Data> {
    stageOptions(options, TURN_NAMES);
    const { by = ZERO, scale, pivot, shift } = options;
    const { x, y } = toPoint(by, "by");
    const pose = this.shape;
    if (!(pose instanceof Pose)) throw new TypeError("only a body whose shape is a Pose can turn");
    const to = changed(pose.transform, { angle: real(angle, "angle"), scale, pivot, shift });
    const [world, address] = [this.#currentWorld(), pose.address];
    if (this.#world.countUsers(pose) > 1)
      throw new Error("a body that turns needs a Pose of its own");
    stageTransform(to);
    const status = wasm.body_turn(
      world,
      this.#id,
      address,
      solidStep(x, "by.x"),
      solidStep(y, "by.y"),
      bits(movable, "movable"),
    );
    const reply = replyOf(status, `no part may go farther than ${MAX_SIDE}; ${TRANSFORM_LIMITS}`);
    pose.noteTransform(to);
    this.#state.version = versionOf(pose);
    return this.#readPush(reply);
  }

  /** Flies for one step at `velocity`, as a ball that bounces, slides and comes to rest. */
  bounce(options: BounceOptions = {}): Bounce<Data> {
    stageOptions(options, BOUNCE_NAMES);
    const { gravity = ZERO, restitution = 1, friction = 0 } = options;
    const pull = toPoint(gravity, "gravity");
    const { velocity, remainder, atRest } = this.#state.ball;
    wasm.stage_ball(velocity.x, velocity.y, remainder.x, remainder.y, atRest);
    const status = wasm.body_bounce(
      this.#currentWorld(),
      this.#id,
      pull.x,
      pull.y,
      within(restitution, "restitution", 0, 1),
      within(friction, "friction", 0, 100),
    );
    const reply = replyOf(status, `gravity is within ${MAX_SIDE}`);
    this.#state.ball = {
      velocity: Object.freeze(reply.point()),
      remainder: reply.point(),
      atRest: reply.flag(),
    };
    return {
      position: reply.point(),
      impact: reply.number(),
      normal: reply.point(),
      body: this.#world.bodyWithId(reply.number()) ?? null,
      atRest: this.#state.ball.atRest,
      stuck: reply.flag(),
    };
  }

  /** @internal Tells the library what has become of its shape, and watches for the next change. */
  catchUp(watch: Watch): void {
    const { shape, version: before } = this.#state;
    if (!(shape instanceof StoredShape)) return watch.follow();
    const address = shape.address;
    const now = versionOf(shape);
    // A new shape makes bodies look for their footing. So one that is only back as it was must not
    // count, or a replay could differ from the first run.
    if (
      now.mask !== before.mask ||
      now.pixels !== before.pixels ||
      !areSameTransform(now.transform, before.transform)
    ) {
      wasm.body_set_shape(this.#world.address, this.#id, address);
      this.#state.version = now;
    }
    watch.follow(shape.watchers, shape instanceof Pose ? shape.mask?.watchers : undefined);
  }

  /** @internal */
  save(): BodyState {
    return { ...this.#state };
  }

  /** @internal */
  comeBack(state: BodyState): void {
    this.#state = { ...state };
    this.#lastPosition = null;
  }

  /** @internal */
  leave(position: Point): void {
    this.#lastPosition = position;
  }

  /** The library's world, for a call that reads no body's shape. */
  #worldAddress(): Address {
    if (this.#lastPosition) throw new Error("the body is no longer in its world");
    return this.#world.address;
  }

  /** The same, once the library knows what has become of every shape. */
  #currentWorld(): Address {
    this.#worldAddress();
    return this.#world.current();
  }

  #setLayers(layers: number, ignores: number): void {
    wasm.body_set_layers(this.#worldAddress(), this.#id, layers, ignores);
    Object.assign(this.#state, { layers, ignores });
  }

  #readPush(reply: Reply): Push<Data> {
    return { moved: this.#world.readBodies(reply), crushed: this.#world.readBodies(reply) };
  }
}

// A solid keeps no remainder, so a lift that went by 0.5 a step would never move.
function solidStep(pixels: number, name: string): number {
  return integer(pixels, name, -MAX_SIDE, MAX_SIDE);
}
