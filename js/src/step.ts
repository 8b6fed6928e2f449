import type { Body } from "./body.js";
import type { Reply } from "./wasm.js";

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
 * @internal Merges the reply's pairs of ids with the pairs of the step before. A pair that lasts is
 * used again, so most need no look-up and no new array.
 */
export function nextStep<Data>(
  before: readonly Pair<Data>[],
  reply: Reply,
  bodies: ReadonlyMap<number, Body<Data>>,
): Step<Data> {
  const step: Step<Data> = { pairs: [], began: [], ended: [] };
  let next = 0;
  while (reply.hasMore) {
    const a = reply.number();
    const b = reply.number();
    let old = before[next];
    for (; old && (old[0].id - a || old[1].id - b) < 0; old = before[++next]) step.ended.push(old);
    if (old?.[0].id === a && old[1].id === b) {
      step.pairs.push(old);
      next++;
    } else {
      const pair = Object.freeze([bodies.get(a), bodies.get(b)]) as Pair<Data>;
      step.pairs.push(pair);
      step.began.push(pair);
    }
  }
  step.ended = step.ended.concat(before.slice(next));
  return step;
}
