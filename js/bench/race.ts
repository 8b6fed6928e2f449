/** Two ways of doing one job, with the time that each takes for one unit of it. */
export interface Result {
  name: string;
  peer: string;
  theirs: number;
  ours: number;
}

const ROUNDS = 15;

/** They take turns, and the best round of each counts. The times are in nanoseconds. */
export function race(units: number, theirs: () => unknown, ours: () => unknown) {
  const best = { theirs: Infinity, ours: Infinity };
  for (let round = 0; round < ROUNDS; round++) {
    for (const [side, run] of [
      ["theirs", theirs],
      ["ours", ours],
    ] as const) {
      const start = performance.now();
      run();
      best[side] = Math.min(best[side], ((performance.now() - start) * 1e6) / units);
    }
  }
  return best;
}
