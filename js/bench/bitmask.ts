// The peer: the pixel test that a careful programmer writes in JavaScript, 32 pixels at a time.
import type { ImageDataLike } from "hitmask";

export interface Bitmask {
  width: number;
  height: number;
  /** Words in a row, with a spare one so that a shifted read needs no test. */
  pitch: number;
  words: Int32Array;
}

export function bitmaskOf({ width, height, data }: ImageDataLike): Bitmask {
  const pitch = Math.ceil(width / 32) + 1;
  const words = new Int32Array(pitch * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const at = y * pitch + (x >> 5);
      if ((data[(y * width + x) * 4 + 3] as number) > 127)
        words[at] = (words[at] as number) | (1 << x);
    }
  }
  return { width, height, pitch, words };
}

export function bitmasksOverlap(
  a: Bitmask,
  ax: number,
  ay: number,
  b: Bitmask,
  bx: number,
  by: number,
): boolean {
  if (bx < ax) return bitmasksOverlap(b, bx, by, a, ax, ay);
  const dx = bx - ax;
  const dy = by - ay;
  const count = (Math.min(a.width - dx, b.width) + 31) >> 5;
  const end = Math.min(a.height, dy + b.height);
  const shift = dx & 31;
  const left = a.words;
  const right = b.words;
  for (let y = Math.max(dy, 0); y < end; y++) {
    const inLeft = y * a.pitch + (dx >> 5);
    const inRight = (y - dy) * b.pitch;
    for (let i = 0; i < count; i++) {
      const low = (left[inLeft + i] as number) >>> shift;
      const high = ((left[inLeft + i + 1] as number) << 1) << (31 - shift);
      if ((low | high) & (right[inRight + i] as number)) return true;
    }
  }
  return false;
}
