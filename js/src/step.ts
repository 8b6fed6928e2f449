import type { Body } from "./body.js";

/** Two bodies that collide. The first has the lower id. */
export type Pair<Data = unknown> = readonly [Body<Data>, Body<Data>];

/** What a step found. Each list is in the order of the ids. */
export interface Step<Data = unknown> {
  /** All that collide now. */
  pairs: Pair<Data>[];
  /** Those that did not at the step before. */
  began: Pair<Data>[];
  /** Those that no longer do, with removed bodies too. */
  ended: Pair<Data>[];
}

/**
 * @internal A step's pairs, whose bodies may since have left. `ids` repeats their ids, two a pair,
 * because the next step compares a flat array of numbers much sooner than it could visit the bodies.
 */
export interface Pairing<Data = unknown> {
  readonly pairs: readonly Pair<Data>[];
  readonly ids: readonly number[];
}

/** @internal */
export const NO_PAIRING: Pairing<never> = { pairs: [], ids: [] };

/**
 * @internal Merges the ids of the pairs that collide now with those of the step before. A pair that
 * lasts is used again, so most need no look-up and no new array.
 */
export function nextStep<Data>(
  before: Pairing<Data>,
  ids: readonly number[],
  bodies: ReadonlyMap<number, Body<Data>>,
): Step<Data> {
  const step: Step<Data> = { pairs: [], began: [], ended: [] };
  let old = 0;
  for (let now = 0; now < ids.length / 2 || old < before.pairs.length;) {
    const order = compare(before.ids, old, ids, now);
    if (order < 0) {
      step.ended.push(before.pairs[old++] as Pair<Data>);
    } else if (order === 0) {
      step.pairs.push(before.pairs[old++] as Pair<Data>);
      now++;
    } else {
      const [a, b] = [ids[2 * now] as number, ids[2 * now + 1] as number];
      const pair = Object.freeze([bodies.get(a), bodies.get(b)]) as Pair<Data>;
      step.pairs.push(pair);
      step.began.push(pair);
      now++;
    }
  }
  return step;
}

/** Orders a pair of one list and a pair of another. One past the end comes last. */
function compare(a: readonly number[], inA: number, b: readonly number[], inB: number): number {
  if (2 * inA === a.length) return 1;
  if (2 * inB === b.length) return -1;
  return (
    (a[2 * inA] as number) - (b[2 * inB] as number) ||
    (a[2 * inA + 1] as number) - (b[2 * inB + 1] as number)
  );
}
