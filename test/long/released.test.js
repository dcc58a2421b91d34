import { expect, test } from 'vitest';
import { RELEASED_GAMES } from '../support/games';
import { playBesideRelease } from '../support/released';

test.each(['16x32', '8x32', '8x16', '8x8'])('on %s, long random input plays as in the last release', (layout) => {
  const runs = RELEASED_GAMES.flatMap((game, at) =>
    [0, 8, 19].map((levelsUp) =>
      playBesideRelease({ ...game, levelsUp, layout }, levelsUp ? 25 : 12, 1 + at + 10 * levelsUp),
    ),
  );
  const [edges, lines] = ['edges', 'lines'].map((key) => runs.reduce((sum, run) => sum + run[key], 0));
  console.log(`${layout}: ${edges} edges and ${lines} lines compared`);
  expect(edges).toBeGreaterThan(10000);
  expect(lines).toBeGreaterThan(10);
});
