import { expect, test } from 'vitest';
import { leastFreeBlocks } from '../bench/memory';
import { BOARDS } from '../../hardware/boards';
import { configWith } from '../../hardware/config';
import { blocksTaken } from '../../tools/build/room';
import { programFor, rigOf } from '../support/handheld';

test.skipIf(rigOf('pico').missing)(
  'every way of writing leaves the Pico 600 blocks, and the build knows that figure within 100',
  async () => {
    const free = await leastFreeBlocks(configWith());
    expect(Object.entries(free).filter(([, blocks]) => blocks < 600)).toEqual([]);
    const estimate = BOARDS.pico.usualBlocks - blocksTaken(programFor());
    expect(Math.abs(Math.min(...Object.values(free)) - estimate)).toBeLessThan(100);
  },
);
