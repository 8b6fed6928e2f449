// Masks as sets of pixels, and seeded random input.
import { Mask } from "hitmask";

export class Dice {
  constructor(private state: number) {}

  /** From 0 up to 1. */
  next(): number {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return this.state / 2 ** 32;
  }

  /** From `least` to `most`, both included. */
  between(least: number, most: number): number {
    return least + Math.floor(this.next() * (most - least + 1));
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)] as Item;
  }
}

export function drawn(...rows: string[]): Mask {
  const alpha = Uint8Array.from(rows.join(""), (cell) => (cell === "#" ? 255 : 0));
  return Mask.fromBuffer(alpha, alpha.length / rows.length, rows.length, { format: "A" });
}

export function pixels(mask: Mask, atX = 0, atY = 0): Set<string> {
  const solid = new Set<string>();
  const { x: left, y: top, width, height } = mask.extent;
  for (let y = top; y < top + height; y++) {
    for (let x = left; x < left + width; x++) {
      if (mask.get(x, y)) solid.add(`${x + atX},${y + atY}`);
    }
  }
  return solid;
}

/** A few discs, with alphas on both sides of the usual threshold. */
export function randomImage(dice: Dice) {
  const [width, height] = [dice.between(1, 150), dice.between(1, 50)];
  const data = new Uint8ClampedArray(width * height * 4);
  for (let discs = dice.between(1, 6); discs > 0; discs--) {
    const [x, y, radius] = [dice.between(0, width), dice.between(0, height), dice.between(1, 20)];
    const alpha = dice.pick([0, 127, 128, 255, 255]);
    for (let i = 0; i < width * height; i++) {
      if (Math.hypot((i % width) - x, Math.floor(i / width) - y) < radius) data[i * 4 + 3] = alpha;
    }
  }
  return { width, height, data };
}
