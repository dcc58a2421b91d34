import { expect, test } from 'vitest';
import { EVERY_GAME } from '../support/games';
import { built } from '../support/handheld';
import { playBesideRelease } from '../support/released';

test.each(EVERY_GAME)('$rules $mode plays as in the last release', async (game) => {
  expect(playBesideRelease(await built({}), game, 2, 5).edges).toBeGreaterThan(50);
});
