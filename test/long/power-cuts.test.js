import { describe, test } from 'vitest';
import { RIGS } from '../support/handheld';
import { KINDS_OF_SAVE, sweepPowerCuts } from '../support/power-cuts';
import { IS_THOROUGH } from '../support/suite';

for (const { name, on, missing } of RIGS)
  describe.skipIf(missing)(`on ${name}`, () => {
    test.each(KINDS_OF_SAVE)('power lost at any operation of $kind leaves the old saves or the new', (kind) => {
      console.log(`${name}, ${kind.kind}: ${sweepPowerCuts(on, kind, IS_THOROUGH ? Infinity : 12)} operations`);
    });
  });
