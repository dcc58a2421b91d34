import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BOARD_NAMES, BUTTONS } from '../../hardware/boards';
import { LAYOUT_NAMES } from '../../hardware/layouts';
import { Bot } from '../../sim/bot/bot';
import { bundleFirmware } from '../../tools/build/firmware';
import { endure, EVERY_GAME, recordGame } from '../support/games';
import { assembled, built, inPlay, latchesDuring, taps, TITLE_MS } from '../support/handheld';
import { reads } from '../support/reading';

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
  expect([reads(handheld, 1, 'OVER', 2000), handheld.board.flashOperations]).toEqual([true, 0]);
});

test.each(BOARD_NAMES)('the file for %s plays and clears lines', async (board) => {
  const handheld = inPlay(await built({ board }));
  const bot = new Bot(handheld);
  while (bot.lines < 3 && bot.playPiece());
  expect(handheld.status().lines).toBeGreaterThanOrEqual(3);
});

test('500 pieces with bouncing buttons lose and double no press', () => {
  const handheld = assembled();
  endure(handheld, 500, (bot) => expect(handheld.status()).toMatchObject({ screen: 'play', lines: bot.lines }));
});

test.each(LAYOUT_NAMES)(
  'under any mashing of buttons on %s, the optimised file throws nothing and sends what the source does',
  async (layout) => {
    const { config, program } = await built({ layout });
    const source = await bundleFirmware(config);
    const edges = fc.array(
      fc.tuple(fc.constantFrom(...BUTTONS, 'drop', 'left', 'right'), fc.constantFrom(1, 15, 40, 40, 200, 900)),
      { minLength: 400, maxLength: 500 },
    );
    const play = (code, script) => {
      const handheld = assembled({ config, program: code, storageBytes: 256 * 1024 });
      const latches = latchesDuring(handheld, () => {
        for (const [button, ms] of script) {
          handheld.run(ms);
          handheld.set(button, !handheld.pressed.has(button));
        }
      });
      return JSON.stringify([
        latches.map(({ bytes }) => bytes),
        handheld.board.files['brick.a'],
        handheld.board.errors,
      ]);
    };
    fc.assert(
      fc.property(edges, (script) => play(program, script) === play(source, script)),
      { seed: 2026, numRuns: 5, endOnFailure: true },
    );
  },
);
