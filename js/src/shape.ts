import { wrongType } from "./arguments.js";
import type { Address } from "./exports.js";
import type { Mask } from "./mask.js";
import type { Pose } from "./pose.js";
import { Resource } from "./resource.js";
import { Circle, Rect, toRect, type RectLike } from "./values.js";
import { made, Reply, wasm, withCopy } from "./wasm.js";
import { Watchers } from "./watch.js";

/** Anything that collides. Its coordinates count from the position that it is given. */
export type Shape = Mask | Pose | Boxes | Rect | Circle;

/** A shape that lies in the library's memory. */
export abstract class StoredShape extends Resource {
  #watchers: Watchers | undefined;

  /** @internal */
  protected constructor(kind: string, address: Address) {
    super(kind, address, wasm.shape_free);
  }

  /** The smallest rectangle round its solid pixels; all zero if it has none. */
  get bounds(): Rect {
    wasm.shape_bounds(this.address);
    return new Reply().rect();
  }

  /** @internal */
  get watchers(): Watchers {
    return (this.#watchers ??= new Watchers());
  }

  /** @internal */
  protected announceChange(): void {
    this.#watchers?.tell();
  }

  override free(): void {
    super.free();
    this.announceChange();
  }
}

/** Rectangles that move together, as one shape. */
export class Boxes extends StoredShape {
  readonly rects: readonly Rect[];

  constructor(rects: Iterable<RectLike>) {
    const own = Object.freeze([...rects].map((rect) => toRect(rect, "a box")));
    const sides = new Int32Array(own.flatMap(({ x, y, width, height }) => [x, y, width, height]));
    super("Boxes", made(withCopy(sides, (address) => wasm.boxes_new(address, own.length))));
    this.rects = own;
  }
}

/** @internal A rectangle's or a circle's address is good only until two more are asked for. */
export function addressOf(shape: Shape): Address {
  if (shape instanceof StoredShape) return shape.address;
  if (shape instanceof Rect) return wasm.stage_rect(shape.x, shape.y, shape.width, shape.height);
  if (shape instanceof Circle) return wasm.stage_circle(shape.x, shape.y, shape.radius);
  throw wrongType("a shape (hitmask's Mask, Pose, Boxes, Rect or Circle)", shape);
}
