import { expect, test } from 'vitest';
import { setUpAndPlay } from '../support/bag-of-parts';
import { assembled, built, EVERY_WIRING, tour } from '../support/handheld';

test.each(EVERY_WIRING)('the final file for %j shows what the default wiring does', async (wiring) => {
  expect(tour(assembled(await built(wiring)))).toEqual(tour(assembled(await built({ layout: wiring.layout }))));
});

test('setup of a mirrored, reverse-chained handheld with swapped buttons ends in a correct game', () =>
  setUpAndPlay({}));
