import type { Point } from "../values.js";

/** It takes x, y to a x + c y + e, b x + d y + f, as a canvas's transform does. */
export type Affine = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

export const IDENTITY: Affine = [1, 0, 0, 1, 0, 0];

export function translation(x: number, y: number): Affine {
  return [1, 0, 0, 1, x, y];
}

/** Scale, then turn, then move. */
export function placement(x: number, y: number, radians: number, sx: number, sy: number): Affine {
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  return [cos * sx, sin * sx, -sin * sy, cos * sy, x, y];
}

/** `inner`, and then `outer`. */
export function product(outer: Affine, inner: Affine): Affine {
  return [
    outer[0] * inner[0] + outer[2] * inner[1],
    outer[1] * inner[0] + outer[3] * inner[1],
    outer[0] * inner[2] + outer[2] * inner[3],
    outer[1] * inner[2] + outer[3] * inner[3],
    outer[0] * inner[4] + outer[2] * inner[5] + outer[4],
    outer[1] * inner[4] + outer[3] * inner[5] + outer[5],
  ];
}

export function inverse([a, b, c, d, e, f]: Affine): Affine {
  const area = a * d - b * c;
  return [d / area, -b / area, -c / area, a / area, (c * f - d * e) / area, (b * e - a * f) / area];
}

export function apply(map: Affine, x: number, y: number): Point {
  return { x: map[0] * x + map[2] * y + map[4], y: map[1] * x + map[3] * y + map[5] };
}
