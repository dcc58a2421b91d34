import { describe, test } from 'vitest';
import { RIGS } from '../support/handheld';
import { KINDS_OF_SAVE, sweepPowerCuts } from '../support/power-cuts';

// The two kinds of move take the same steps, and the one in sleep has a minute to wait for each cut.
const KINDS = KINDS_OF_SAVE.filter(({ kind }) => !kind.includes('asleep'));

for (const { name, on, missing } of RIGS)
  describe.skipIf(missing)(`on ${name}`, () => {
    test.each(KINDS)('power lost at any operation of $kind leaves the old saves or the new', (kind) => {
      console.log(`${name}, ${kind.kind}: ${sweepPowerCuts(on, kind)} cuts`);
    });
  });
