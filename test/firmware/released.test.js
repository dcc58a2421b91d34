import { expect, test } from 'vitest';
import { RELEASED_GAMES } from '../support/games';
import { playBesideRelease } from '../support/released';

test.each(RELEASED_GAMES)('$rules $mode plays as in the last release', (game) => {
  expect(playBesideRelease({ ...game, layout: '16x32' }, 2, 5).edges).toBeGreaterThan(40);
});
