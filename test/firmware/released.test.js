import { expect, test } from 'vitest';
import { RELEASED_GAMES } from '../support/games';
import { playBesideRelease } from '../support/released';
import { IS_LONG } from '../support/suite';

const GAMES = RELEASED_GAMES.filter(({ mode }) => IS_LONG || mode === 'marathon');

test.each(GAMES)('$rules $mode plays as in the first release', (game) => {
  expect(playBesideRelease({ ...game, layout: '16x32' }, 2, 5).edges).toBeGreaterThan(40);
});
