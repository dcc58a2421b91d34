import { expect, test } from 'vitest';
import { endure, EVERY_GAME, playGame } from '../support/games';
import { assembled, inPlay, taps, TITLE_MS, topOut } from '../support/handheld';
import { linesOn } from '../support/reading';
import { results, savesOf } from '../support/saves';
import { IS_LONG } from '../support/suite';
import { OPEN_BEST } from '../support/steps';

const GAMES = EVERY_GAME.filter(({ rules }) => IS_LONG || rules === 'modern');

test.each(GAMES)('$rules $mode is played to its end, and its result is kept', (game) => {
  const { handheld, bot } = playGame(game);
  const { screen, score, lines, ms } = handheld.status();
  expect(screen).toBe('over');
  if (game.mode.startsWith('marathon')) expect(lines).toBeGreaterThanOrEqual(12);
  else if (game.mode !== 'survival') expect(lines).toBe(bot.lines);
  if (game.mode === 'sprint') expect(lines).toBeGreaterThanOrEqual(40);
  if (game.mode === 'dig') expect(lines).toBeGreaterThanOrEqual(10);
  if (game.mode === 'ultra') expect(ms).toBe(120000);

  handheld.powerCycle();
  handheld.run(TITLE_MS);
  taps(handheld, OPEN_BEST);
  const time = `${Math.floor(ms / 60000)}:${(Math.floor((ms % 60000) / 10) / 100).toFixed(2).padStart(5, '0')}`;
  expect(linesOn(handheld).replaceAll(' ', '')).toContain(`AAA${['sprint', 'dig'].includes(game.mode) ? time : score}`);
});

test('a race that is lost leaves no result', () => {
  const handheld = inPlay({ save: { mode: 'sprint' } });
  topOut(handheld);
  expect([linesOn(handheld), results(savesOf(handheld))]).toEqual([expect.stringMatching(/^OVER/), []]);
});

test('125 pieces with bouncing buttons lose and double no press', () => {
  const handheld = assembled();
  endure(handheld, 125, (bot) => expect(handheld.status()).toMatchObject({ screen: 'play', lines: bot.lines }));
});
