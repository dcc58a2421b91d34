import { expect, test } from 'vitest';
import { assembled, built, EVERY_WIRING, tour } from '../support/handheld';

test.each(EVERY_WIRING)('the final file for %j shows what the default wiring does', async (wiring) => {
  expect(tour(assembled(await built(wiring)))).toEqual(tour(assembled(await built({ layout: wiring.layout }))));
});
