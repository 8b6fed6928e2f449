import { bits, known, pixel, wrongType } from "./arguments.js";
import { Body, firstState, type BodyHit, type BodyOptions, type BodyState } from "./body.js";
import type { Address } from "./exports.js";
import { ONE_PIXEL, readHit } from "./pair.js";
import { Resource } from "./resource.js";
import { addressOf, type Shape, type StoredShape } from "./shape.js";
import { nextStep, NO_PAIRING, type Pairing, type Step } from "./step.js";
import type { Point } from "./values.js";
import { check, made, Reply, replyOf, wasm } from "./wasm.js";
import { Watch } from "./watch.js";

/** Which bodies a query sees. */
export interface Filter {
  /** Only those on one of these layers. The default is any. */
  layers?: number;
  /** None that is on any of these layers. */
  ignores?: number;
  exclude?: Body | null;
}

const BODY_NAMES = ["layers", "ignores", "oneWay", "data"];
const FILTER_NAMES = ["layers", "ignores", "exclude"];

/** A World as it was, from World.save(). It keeps its bodies and their shapes alive. */
export class Snapshot extends Resource {
  /** @internal */
  constructor(
    /** @internal */ readonly world: World,
    /** @internal */ readonly states: readonly [Body, BodyState][],
    /** @internal */ readonly pairing: Pairing,
  ) {
    super("Snapshot", made(wasm.world_copy(world.current())), wasm.world_free);
  }
}

// Made outside the constructor, where a closure would hold the world itself.
function releaser(watches: Map<number, Watch>): (address: Address) => void {
  return (address) => {
    for (const watch of watches.values()) watch.follow();
    wasm.world_free(address);
  };
}

/**
 * Collisions among many bodies, whose `data` is of the type `Data`. Queries see every change at
 * once, without a step.
 */
export class World<Data = unknown> extends Resource {
  // All three are by the bodies' ids.
  readonly #bodies = new Map<number, Body<Data>>();
  readonly #watches: Map<number, Watch>;
  readonly #stale = new Set<number>();
  #pairing: Pairing<Data> = NO_PAIRING;

  constructor() {
    const watches = new Map<number, Watch>();
    super("World", made(wasm.world_new()), releaser(watches));
    this.#watches = watches;
  }

  /** The number of bodies. */
  get size(): number {
    return this.#bodies.size;
  }

  has(body: Body): boolean {
    return body instanceof Body && this.#bodies.get(body.id) === body;
  }

  [Symbol.iterator](): Iterator<Body<Data>> {
    return this.bodies().values();
  }

  /** Adds a body. Two collide when neither ignores a layer of the other. */
  add(shape: Shape, x = 0, y = 0, options: BodyOptions<Data> = {}): Body<Data> {
    const data = known(options, BODY_NAMES).data as Data;
    const state = firstState(shape, options);
    const result = wasm.world_add(
      this.address,
      addressOf(shape),
      pixel(x, "x"),
      pixel(y, "y"),
      state.layers,
      state.ignores,
      state.oneWay?.x ?? 0,
      state.oneWay?.y ?? 0,
    );
    const body = new Body(this, made(result, "a world has at most 2097152 bodies"), state, data);
    this.#enlist(body);
    return body;
  }

  /** Removes a body. Its pairs end at the next step. */
  remove(body: Body): void {
    if (!(body instanceof Body)) throw wrongType("a Body", body);
    const world = this.address;
    if (!this.has(body)) throw new Error("the body is not in this world");
    this.#discharge(body, body.position);
    wasm.world_remove(world, body.id);
  }

  /** Finds the pairs that collide, and those that began or ended since the last step. */
  step(): Step<Data> {
    const ids = replyOf(wasm.world_step(this.current())).numbers();
    const step = nextStep(this.#pairing, ids, this.#bodies);
    this.#pairing = { pairs: step.pairs.slice(), ids };
    return step;
  }

  /** The bodies that a query would see, in the order of their ids. */
  bodies(filter: Filter = {}): Body<Data>[] {
    this.stageFilter(filter);
    return this.readBodies(replyOf(wasm.world_query(this.address, this.size, 0, 0, 0)));
  }

  /** The bodies that a shape at x, y overlaps, in the order of their ids. */
  query(shape: Shape, x: number, y: number, filter: Filter = {}): Body<Data>[] {
    this.stageFilter(filter);
    return this.readBodies(
      replyOf(
        wasm.world_query(this.current(), this.size, addressOf(shape), pixel(x, "x"), pixel(y, "y")),
      ),
    );
  }

  /** The bodies that cover a point. */
  queryPoint(x: number, y: number, filter: Filter = {}): Body<Data>[] {
    return this.query(ONE_PIXEL, x, y, filter);
  }

  /** The first body that a shape meets on a straight path, or null. */
  sweep(
    shape: Shape,
    fromX: number,
    fromY: number,
    toX: number,
    toY: number,
    filter: Filter = {},
  ): BodyHit<Data> | null {
    this.stageFilter(filter);
    wasm.world_sweep(this.current(), addressOf(shape), ...path(fromX, fromY, toX, toY));
    return this.readHits(new Reply())[0] ?? null;
  }

  /** sweep() for a single pixel. */
  raycast(
    fromX: number,
    fromY: number,
    toX: number,
    toY: number,
    filter: Filter = {},
  ): BodyHit<Data> | null {
    return this.sweep(ONE_PIXEL, fromX, fromY, toX, toY, filter);
  }

  /** Every body that a sweep meets, once each, the nearest first. */
  sweepAll(
    shape: Shape,
    fromX: number,
    fromY: number,
    toX: number,
    toY: number,
    filter: Filter = {},
  ): BodyHit<Data>[] {
    this.stageFilter(filter);
    const ends = path(fromX, fromY, toX, toY);
    return this.readHits(
      replyOf(wasm.world_sweep_all(this.current(), this.size, addressOf(shape), ...ends)),
    );
  }

  /** Whether a ray from each of two pixels reaches the other. */
  lineOfSight(
    fromX: number,
    fromY: number,
    toX: number,
    toY: number,
    filter: Filter = {},
  ): boolean {
    this.stageFilter(filter);
    return wasm.world_line_of_sight(this.current(), ...path(fromX, fromY, toX, toY)) !== 0;
  }

  /** A snapshot to restore later, any number of times. */
  save(): Snapshot {
    this.current();
    const states = [...this.#bodies.values()].map((body): [Body, BodyState] => [body, body.save()]);
    return new Snapshot(this, states, this.#pairing);
  }

  /**
   * Goes back to a snapshot, after which the same calls give the same ids, answers and events.
   * Bodies removed since then return, and those added leave. The pixels of masks, the settings of
   * poses and each body's data are yours to restore.
   */
  restore(snapshot: Snapshot): void {
    if (!(snapshot instanceof Snapshot)) throw wrongType("a Snapshot", snapshot);
    if (snapshot.world !== this) throw new Error("the snapshot is of another world");
    const leaving = [...this.#bodies.values()].map((body) => [body, body.position] as const);
    check(wasm.world_restore(this.address, snapshot.address));
    for (const [body, position] of leaving) this.#discharge(body, position);
    for (const [body, state] of snapshot.states) {
      body.comeBack(state);
      this.#enlist(body as Body<Data>);
    }
    this.#pairing = snapshot.pairing as Pairing<Data>;
  }

  override free(): void {
    super.free();
    this.#bodies.clear();
    this.#stale.clear();
    this.#pairing = NO_PAIRING;
  }

  /** @internal Its address, once the library knows what has become of every body's shape. */
  current(): Address {
    if (this.#stale.size > 0) this.#catchUp();
    return this.address;
  }

  /** @internal */
  markStale(body: Body): void {
    this.#stale.add(body.id);
  }

  /** @internal How many of its bodies have a shape. The world must be current. */
  countUsers(shape: StoredShape): number {
    return [...shape.watchers.all].filter((watch) => this.#watches.get(watch.id) === watch).length;
  }

  /** @internal */
  stageFilter(filter: Filter): void {
    const { layers = 0, ignores = 0, exclude } = known(filter, FILTER_NAMES);
    if (exclude && !(exclude instanceof Body)) throw wrongType("a Body to exclude", exclude);
    const except = exclude && this.has(exclude) ? exclude.id : 0;
    wasm.stage_filter(bits(layers, "layers"), bits(ignores, "ignores"), except);
  }

  /** @internal */
  bodyWithId(id: number): Body<Data> | undefined {
    return this.#bodies.get(id);
  }

  /** @internal */
  readBodies(reply: Reply): Body<Data>[] {
    return reply.list(() => this.#bodies.get(reply.number()) as Body<Data>);
  }

  /** @internal */
  readHits(reply: Reply): BodyHit<Data>[] {
    return reply.rest(() => {
      return { body: this.#bodies.get(reply.number()) as Body<Data>, ...readHit(reply) };
    });
  }

  // After a failure they all stay stale, so the library is never asked while it holds a freed shape.
  #catchUp(): void {
    try {
      for (const id of this.#stale) this.#bodies.get(id)?.catchUp(this.#watches.get(id) as Watch);
    } catch (cause) {
      const advice = "remove the body that has it, or give that another shape";
      throw new Error(`${(cause as Error).message}; ${advice}`, { cause });
    }
    this.#stale.clear();
  }

  #enlist(body: Body<Data>): void {
    this.#bodies.set(body.id, body);
    this.#watches.set(body.id, new Watch(body.id, this.#stale));
    this.#stale.add(body.id);
  }

  #discharge(body: Body, position: Point): void {
    body.leave(position);
    this.#watches.get(body.id)?.follow();
    this.#watches.delete(body.id);
    this.#bodies.delete(body.id);
    this.#stale.delete(body.id);
  }
}

function path(fromX: number, fromY: number, toX: number, toY: number) {
  return [
    pixel(fromX, "fromX"),
    pixel(fromY, "fromY"),
    pixel(toX, "toX"),
    pixel(toY, "toY"),
  ] as const;
}
