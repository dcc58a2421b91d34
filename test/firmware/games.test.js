import { expect, test } from 'vitest';
import { endure, EVERY_GAME, recordGame } from '../support/games';
import { assembled, inPlay, taps, TITLE_MS } from '../support/handheld';
import { reads } from '../support/reading';
import { results, savesOf } from '../support/saves';

test.each(EVERY_GAME)('$rules $mode is played to its end, and its result is kept', (game) => {
  const { handheld, bot } = recordGame(game);
  const { screen, score, lines, ms } = handheld.status();
  expect(screen).toBe('over');
  if (game.mode === 'marathon') expect(lines).toBeGreaterThanOrEqual(12);
  else expect(lines).toBe(bot.lines);
  if (game.mode === 'sprint') expect(lines).toBeGreaterThanOrEqual(40);
  if (game.mode === 'dig') expect(lines).toBeGreaterThanOrEqual(10);
  if (game.mode === 'ultra') expect(ms).toBe(120000);

  handheld.powerCycle();
  handheld.run(TITLE_MS);
  taps(handheld, 'a drop drop');
  const time = `${Math.floor(ms / 60000)}:${(Math.floor((ms % 60000) / 10) / 100).toFixed(2).padStart(5, '0')}`;
  expect(reads(handheld, 17, ['sprint', 'dig'].includes(game.mode) ? time : `${score}`)).toBe(true);
});

test('a race that is lost leaves no result', () => {
  const handheld = inPlay({ save: { mode: 'sprint' } });
  taps(handheld, 'drop '.repeat(20).trim());
  expect([reads(handheld, 1, 'OVER', 2000), results(savesOf(handheld))]).toEqual([true, []]);
});

test('125 pieces with bouncing buttons lose and double no press', () => {
  const handheld = assembled();
  endure(handheld, 125, (bot) => expect(handheld.status()).toMatchObject({ screen: 'play', lines: bot.lines }));
});
