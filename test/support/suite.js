// The long suite runs the short tests again with `RIG` set, and then leaves nothing out.
import { test } from 'vitest';

export const IS_LONG = Boolean(process.env.RIG);
export const slowTest = test.runIf(IS_LONG);

/** For a property test. The short suite tries a quarter of the cases. */
export function seeded(runs) {
  return { seed: 2026, numRuns: Number(process.env.RUNS ?? (IS_LONG ? runs : Math.ceil(runs / 4))) };
}

/** With `THOROUGH=1` the long suite does four times as much of everything that it repeats, which takes an hour or two. */
export const IS_THOROUGH = Boolean(process.env.THOROUGH);
export const repeats = (thorough) => (IS_THOROUGH ? thorough : Math.ceil(thorough / 4));
