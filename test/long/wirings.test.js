import { expect, test } from 'vitest';
import { configWith } from '../../hardware/config';
import { wiringPrelude } from '../../hardware/prelude';
import { setUpAndPlay } from '../support/bag-of-parts';
import { assembled, built, EVERY_WIRING, programFor, tour } from '../support/handheld';

const isDefault = (wiring) =>
  JSON.stringify(configWith(wiring)) === JSON.stringify(configWith({ layout: wiring.layout }));

test.each(EVERY_WIRING.filter((wiring) => !isDefault(wiring)))(
  'the final file for %j shows what the default wiring does',
  async (wiring) => {
    expect(tour(assembled(await built(wiring)))).toEqual(tour(assembled(await built({ layout: wiring.layout }))));
  },
);

test('wiring is only a prelude, in front of one program for the board and layout', async () => {
  const { config, program } = await built({ module: 'generic', strips: 'serpentine', pins: { hold: null, cs: 'A1' } });
  expect(program).toBe(wiringPrelude(config) + programFor().slice(wiringPrelude(configWith()).length));
});

test('setup of a mirrored, reverse-chained handheld with swapped buttons ends in a correct game', () =>
  setUpAndPlay({}));
