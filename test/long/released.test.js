import { expect, test } from 'vitest';
import { BUTTONS } from '../../hardware/boards';
import { configWith } from '../../hardware/config';
import { LAYOUT_NAMES } from '../../hardware/layouts';
import { Bot } from '../../sim/bot/bot';
import { assembled, TITLE_MS, withOldProgram } from '../support/handheld';
import { EVERY_GAME, expectToReplay, RELEASED_GAMES } from '../support/games';
import { generator } from '../support/programs';
import { playBesideRelease, secondRelease } from '../support/released';
import { END_GAME } from '../support/steps';
import { format1Files } from '../support/format-1';
import { repeats } from '../support/suite';

test.each(['16x32', '8x32', '8x16', '8x8'])('on %s, long random input plays as in the first release', (layout) => {
  const runs = RELEASED_GAMES.flatMap((game, at) =>
    [0, 8, 19].map((levelsUp) =>
      playBesideRelease({ ...game, levelsUp, layout }, repeats(levelsUp ? 25 : 12), 1 + at + 10 * levelsUp),
    ),
  );
  const [edges, lines] = ['edges', 'lines'].map((key) => runs.reduce((sum, run) => sum + run[key], 0));
  console.log(`${layout}: ${edges} edges and ${lines} lines compared`);
  expect(edges).toBeGreaterThan(repeats(10000));
  expect(lines).toBeGreaterThan(repeats(10));
});

/** The bot plays a while, and then buttons are mashed until the game ends or has had its share. */
function playOnSecondRelease(save, seed) {
  const { layout, mode, levelsUp, rules } = save;
  const handheld = assembled({
    config: configWith({ layout }),
    ...withOldProgram(secondRelease('pico', layout), format1Files(save)),
    seed,
  });
  const below = generator(seed);
  handheld.run(TITLE_MS);
  handheld.tap('start', 35, 1400);
  const bot = new Bot(handheld, rules);
  if (mode !== 'dig' && !levelsUp && layout.endsWith('32')) while (bot.pieces < 30 && bot.playPiece());
  for (let edges = 0; edges < 600 && handheld.status().screen !== 'over'; edges++) {
    const button = BUTTONS[[0, 0, 0, 1, 1, 1, 2, 2, 4, 4, 5, 6, 3][below(13)]];
    handheld.set(button, !handheld.pressed.has(button));
    handheld.run(12 + below(below(5) ? 80 : 700), () => handheld.status().screen === 'over');
  }
  for (const button of [...handheld.pressed]) handheld.set(button, false);
  if (handheld.status().screen !== 'over') for (const button of END_GAME.split(' ')) handheld.tap(button, 35, 200);
  handheld.run(1500);
  return handheld;
}

test.each(LAYOUT_NAMES)('on %s, random games that the second release records end alike on this core', (layout) => {
  const games = EVERY_GAME.filter(({ mode }) => mode !== 'survival');
  for (const [at, game] of games.entries()) {
    for (const levelsUp of [0, 8, 19])
      expectToReplay(playOnSecondRelease({ ...game, levelsUp, layout }, 1 + at + 20 * levelsUp));
  }
});
