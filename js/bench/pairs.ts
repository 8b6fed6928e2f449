// Single tests, on two sprites of one class at any offset at which their rectangles meet.
import { Mask, overlaps, type ImageDataLike } from "hitmask";
import { Dice } from "../tests/model.js";
import { bitmaskOf, bitmasksOverlap } from "./bitmask.js";
import { race, type Result } from "./race.js";

const CLASSES = [
  [1, 32],
  [33, 128],
  [1, 128],
  [129, 512],
  [513, 32767],
] as const;
const QUERIES = 20000;
// A page's clock is coarse, so a round goes through the queries several times.
const LAPS = 20;

function raceClass(name: string, images: ImageDataLike[], isTimed: boolean): Result[] {
  const dice = new Dice(1);
  const sprites = images.map((image) => ({
    theirs: bitmaskOf(image),
    ours: Mask.fromImageData(image),
  }));
  const queries = Array.from({ length: QUERIES }, () => {
    const [a, b] = [dice.pick(sprites), dice.pick(sprites)];
    const x = dice.between(1 - b.ours.width, a.ours.width - 1);
    return { a, b, x, y: dice.between(1 - b.ours.height, a.ours.height - 1) };
  });
  for (const { a, b, x, y } of queries) {
    if (bitmasksOverlap(a.theirs, 0, 0, b.theirs, x, y) !== overlaps(a.ours, 0, 0, b.ours, x, y)) {
      throw new Error(`${name}: the answers differ`);
    }
  }
  const theirs = () => {
    let hits = 0;
    for (let lap = 0; lap < LAPS; lap++) {
      for (const { a, b, x, y } of queries)
        hits += +bitmasksOverlap(a.theirs, lap, 0, b.theirs, x + lap, y);
    }
    return hits;
  };
  const ours = () => {
    let hits = 0;
    for (let lap = 0; lap < LAPS; lap++) {
      for (const { a, b, x, y } of queries) hits += +overlaps(a.ours, lap, 0, b.ours, x + lap, y);
    }
    return hits;
  };
  return isTimed ? [{ name, peer: "a bitmask loop", ...race(QUERIES * LAPS, theirs, ours) }] : [];
}

export function racePairs(images: ImageDataLike[], isTimed: boolean): Result[] {
  return CLASSES.flatMap(([least, most]) => {
    const side = ({ width, height }: ImageDataLike) => Math.max(width, height);
    const members = images.filter((image) => side(image) >= least && side(image) <= most);
    return members.length > 0 ? raceClass(`test, ${least} to ${most} px`, members, isTimed) : [];
  });
}
