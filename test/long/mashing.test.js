import fc from 'fast-check';
import { test } from 'vitest';
import { BUTTONS } from '../../hardware/boards';
import { LAYOUT_NAMES } from '../../hardware/layouts';
import { bundleFirmware } from '../../tools/build/firmware';
import { assembled, built, latchesDuring } from '../support/handheld';
import { earned, savesOf } from '../support/saves';

test.each(LAYOUT_NAMES)(
  'under any mashing of buttons on %s, the optimised file throws nothing and sends what the source does',
  async (layout) => {
    const { config, program } = await built({ layout });
    const source = await bundleFirmware(config);
    const edges = fc.array(
      fc.tuple(fc.constantFrom(...BUTTONS, 'drop', 'left', 'right'), fc.constantFrom(1, 15, 40, 40, 200, 900)),
      { minLength: 400, maxLength: 500 },
    );
    const play = (code, script) => {
      const handheld = assembled({ config, program: code, storageBytes: 256 * 1024 });
      const latches = latchesDuring(handheld, () => {
        for (const [button, ms] of script) {
          handheld.run(ms);
          handheld.set(button, !handheld.pressed.has(button));
        }
      });
      return JSON.stringify([latches.map(({ bytes }) => bytes), earned(savesOf(handheld)), handheld.board.errors]);
    };
    fc.assert(
      fc.property(edges, (script) => play(program, script) === play(source, script)),
      { seed: 2026, numRuns: 5, endOnFailure: true },
    );
  },
);
