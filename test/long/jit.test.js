// Whatever the build accepts, Espruino and its JIT must run as Node does.
import { expect, test } from 'vitest';
import { tokeniseForBoard } from '../../tools/build/for-board';
import { optimise } from '../../tools/build/optimise';
import { assembled, rigOf } from '../support/handheld';
import { heatOf, logOf, randomProgram } from '../support/programs';
import { repeats } from '../support/suite';

const { on, missing } = rigOf('pico');
const LOG = 'function log(){print("<"+[].join.call(arguments)+">")}';

test.skipIf(missing)('generated programs, compiled and pretokenised, give the same on the Pico rig', () => {
  let compiled = 0;
  for (let seed = 1; compiled < Number(process.env.PROGRAMS ?? repeats(150)); seed++) {
    const source = randomProgram(seed, false);
    const { code } = optimise(source, {
      measure: heatOf(() => seed % 2 || 0.001),
      jitCharacters: 1500,
      mergedCharacters: { outsidePlay: 800, inPlay: 0 },
      given: ['log'],
    });
    if (!code.includes('"jit"')) continue;
    const handheld = assembled({ ...on, program: tokeniseForBoard(`${LOG}${code}`, '2v29') });
    handheld.run(2500);
    const printed = [...handheld.board.output.matchAll(/<(.*)>\r/g)].map(([, line]) => line.replaceAll('-0', '0'));
    expect
      .soft([printed, /JIT|Uncaught/.test(handheld.board.output)], `seed ${seed}: ${code}\n${handheld.board.output}`)
      .toEqual([logOf(source).map(String), false]);
    compiled++;
  }
});
