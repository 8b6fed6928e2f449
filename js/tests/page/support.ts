// What the tests in a page share: assertions, a test picture, and comparing a pose with a canvas.
import { Mask, overlapCount } from "hitmask";
import type { Placed } from "hitmask/phaser";

/** Of the canvas that an engine draws on. */
export const SIDE = 256;

export function expectEqual(found: unknown, wanted: unknown, what = ""): void {
  const [a, b] = [JSON.stringify(found), JSON.stringify(wanted)];
  if (a !== b) throw new Error(`${what}: found ${a}, wanted ${b}`);
}

export async function expectError(call: () => unknown, message: RegExp): Promise<void> {
  const error = await (async () => call())().then(() => "no error", String);
  if (!message.test(error)) throw new Error(`found "${error}", wanted ${message}`);
}

/** A letter F with a hole, 40 by 56, which no flip or turn takes to itself. It is at 10, 6. */
export function letter(width = 64, height = 64): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.fillRect(10, 6, 14, 56);
  context.fillRect(10, 6, 40, 13);
  context.fillRect(10, 30, 29, 10);
  context.clearRect(14, 10, 5, 4);
  return canvas;
}

/** The shapes must have the very pixels that are on the canvas, but for the share `slack`. */
export function expectDrawn(canvas: HTMLCanvasElement, shapes: Placed[], what: string, slack = 0) {
  const [drawn, ours] = [Mask.fromImage(canvas), new Mask(SIDE, SIDE)];
  for (const shape of shapes) ours.draw(...shape);
  const wrong = drawn.count() + ours.count() - 2 * overlapCount(drawn, 0, 0, ours, 0, 0);
  if (drawn.count() === 0 || wrong > slack * drawn.count()) {
    throw new Error(`${what}: ${wrong} pixels are wrong, and ${drawn.count()} were drawn`);
  }
}

/** At the middle of every third pixel, `isHit` must say whether the canvas has something there. */
export function expectClicks(canvas: HTMLCanvasElement, isHit: (x: number, y: number) => boolean) {
  const drawn = Mask.fromImage(canvas);
  let [solid, wrong] = [0, 0];
  for (let i = 0; i < SIDE * SIDE; i += 3) {
    const [x, y] = [i % SIDE, Math.floor(i / SIDE)];
    solid += Number(drawn.get(x, y));
    wrong += Number(drawn.get(x, y) !== isHit(x + 0.5, y + 0.5));
  }
  if (solid === 0 || wrong > solid / 100) throw new Error(`${wrong} of ${solid} clicks are wrong`);
}
