// Points, rectangles and circles. They are plain values, and hold none of the library's memory.
import { pixel, real, wrongType } from "./arguments.js";

/** A position or a direction. y points down. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Any rectangle, such as a DOMRect or an engine's own. */
export interface RectLike extends Point {
  readonly width: number;
  readonly height: number;
}

/** A rectangle of pixels, which is also a shape. It is empty unless both sides are positive. */
export class Rect implements RectLike {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;

  constructor(x: number, y: number, width: number, height: number) {
    this.x = pixel(x, "x");
    this.y = pixel(y, "y");
    this.width = pixel(width, "width");
    this.height = pixel(height, "height");
    Object.freeze(this);
  }
}

/** A circle round a pixel corner. It holds the pixels whose centres are strictly inside. */
export class Circle {
  readonly x: number;
  readonly y: number;
  readonly radius: number;

  constructor(x: number, y: number, radius: number) {
    this.x = pixel(x, "x");
    this.y = pixel(y, "y");
    this.radius = pixel(radius, "radius");
    Object.freeze(this);
  }
}

/** @internal */
export const ZERO: Point = Object.freeze({ x: 0, y: 0 });

/** @internal A copy that is frozen, so that `body.velocity.x = 1` fails and is not just lost. */
export function toPoint(point: Point, name: string): Point {
  if (typeof point !== "object" || point === null) throw wrongType(`{ x, y } as ${name}`, point);
  return Object.freeze({ x: real(point.x, `${name}.x`), y: real(point.y, `${name}.y`) });
}

/** @internal */
export function toRect(rect: RectLike, name: string): Rect {
  if (typeof rect !== "object" || rect === null) throw wrongType(`a rectangle as ${name}`, rect);
  return rect instanceof Rect ? rect : new Rect(rect.x, rect.y, rect.width, rect.height);
}
