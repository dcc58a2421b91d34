import { describe, expect, test } from 'vitest';
import { BOARDS } from '../../hardware/boards';
import { configWith } from '../../hardware/config';
import { WIRING_NAME, wiringPrelude } from '../../hardware/prelude';
import { Bot } from '../../sim/bot/bot';
import { saveFiles, savesWith } from '../../sim/bot/save-file';
import { findSaves } from '../../tools/stored/saves/in-flash';
import { bundle, toEs5 } from '../../tools/build/compile';
import { tokeniseForBoard } from '../../tools/build/for-board';
import { optimise } from '../../tools/build/optimise';
import { countRuns } from '../../tools/build/profile';
import { setUpAndPlay } from '../support/bag-of-parts';
import { chatter } from '../support/games';
import {
  assembled,
  atTitle,
  flashedFor,
  inPlay,
  isDark,
  pieceX,
  programFor,
  region,
  rigOf,
  RIGS,
  taps,
  TITLE_MS,
  topOut,
} from '../support/handheld';
import { reads } from '../support/reading';
import { bestValues, earned, fullSaves, nearlyFull, results, savesOf } from '../support/saves';
import { flash, isWritingProgram, scratchFolder } from '../support/usb';
import { ACCEPT_INITIALS, END_GAME, OPEN_BEST, RESULT_TO_TITLE, WATCH_REPLAY } from '../support/steps';

for (const { name, on, missing } of RIGS)
  describe.skipIf(missing)(`on ${name}`, () => {
    test('20 KB more of firmware is flashed, and plays', async () => {
      scratchFolder();
      const more = `;function more(n){${'n=n*3+"padding".length;'.repeat(1300)}return n}`;
      expect(flashedFor(on.board).length + 20 * 1024).toBeLessThan(
        tokeniseForBoard(programFor(on.board) + more, '2v29').length,
      );
      const handheld = assembled({ ...on, program: undefined, usb: true });
      await flash(handheld, { program: programFor(on.board) + more });
      const onBattery = inPlay({ ...on, program: undefined, files: handheld.board.files });
      taps(onBattery, 'drop');
      expect(onBattery.status().score).toBeGreaterThan(30);
    });

    test('a flash that loses power halfway keeps the saves, and the next one plays to game over on the battery', async () => {
      scratchFolder();
      const saves = saveFiles({ best: [4321] });
      const handheld = assembled({ ...on, files: saves, usb: true, mayThrow: true });
      const cutInProgram = (text) => (
        (handheld.board.cutAt = isWritingProgram(text) ? handheld.board.flashOperations + 1 : Infinity),
        text
      );
      await expect(flash(handheld, { meddle: cutInProgram })).rejects.toThrow('was lost');
      await flash(handheld);
      expect(earned(savesOf(handheld))).toBe(earned(savesWith({ best: [4321] })));

      const onBattery = inPlay({ ...on, program: undefined, files: handheld.board.files });
      const bot = new Bot(onBattery);
      while (bot.lines < 2 && bot.playPiece());
      topOut(onBattery);
      expect([bot.lines > 0, reads(onBattery, 11, 'NO.2', 0), onBattery.board.output]).toEqual([
        true,
        true,
        expect.not.stringMatching(/error/i),
      ]);
    });

    test('setup ends in a correct game', () => setUpAndPlay(on));

    test.each([false, true])('2 s of chatter at 500 Hz drops one piece and leaves no lag (USB: %s)', (usb) => {
      const handheld = inPlay({ ...on, usb, save: { position: { piece: 'O', rows: [] } } });
      chatter(handheld, 'drop', 1, 2000);
      handheld.set('left', true);
      expect(handheld.run(25, () => pieceX(handheld) === 3)).toBe(true);
      expect([handheld.status().score, handheld.board.resets]).toEqual([38, 0]);
    });

    test('a hang restarts the handheld', () => {
      const handheld = atTitle({ ...on, program: `${programFor(on.board)};setTimeout(function(){for(;;);},900)` });
      expect(handheld.run(5000, () => handheld.board.resets > 0)).toBe(true);
      handheld.run(TITLE_MS);
      expect(region(handheld, 0, 0, 16, 12)).toEqual(region(atTitle(), 0, 0, 16, 12));
    });

    test('an error at every boot restarts it once, does not lock out the flash command, and is printed by it', async () => {
      scratchFolder();
      const program = `${programFor(on.board)};setTimeout(function(){throw new Error("boom")},50)`;
      const handheld = assembled({ ...on, program, usb: true });
      handheld.run(4000);
      expect([handheld.board.resets, isDark(handheld)]).toEqual([1, true]);
      expect(await flash(handheld)).toContain('Uncaught Error: boom');
    });

    test('it sleeps but for moments, the watchdog lets it, and a press wakes it', () => {
      const handheld = inPlay({ ...on });
      handheld.tap('start', 35, 61000);
      const { busyMs } = handheld.board;
      handheld.run(60000);
      expect([isDark(handheld), handheld.board.resets]).toEqual([true, 0]);
      expect(handheld.board.busyMs - busyMs).toBeLessThan(150);
      handheld.tap('start');
      expect(reads(handheld, 11, 'GO', 300)).toBe(true);
    });
  });

const BALLAST = 'global.ballast=new Uint8Array((process.memory().free-2500)*process.memory().blocksize);';

/** No rig runs the ESP32. So the RP2040 stands in for one: with that board's tuning, and as little memory. */
async function asOnEsp32() {
  const measure = (...counted) => countRuns('rp2040', '16x32', ...counted);
  const tuning = { ...BOARDS.esp32, measure, given: [WIRING_NAME] };
  const { code } = optimise(toEs5(await bundle('rp2040', '16x32')).code, tuning);
  return BALLAST + tokeniseForBoard(wiringPrelude(configWith({ board: 'rp2040' })) + code, '2v29');
}

test.for(['pico', 'rp2040'])(
  'the %s moves full saves after a game, if need be in 2,500 blocks',
  async (board, { skip }) => {
    const { on, missing } = rigOf(board);
    skip(missing);
    const program = board === 'pico' ? flashedFor(board) : await asOnEsp32();
    const files = nearlyFull(board, assembled({ ...on, program, saves: fullSaves(152, 7) }).board.files, 2048);
    const handheld = inPlay({ ...on, program, files });
    taps(handheld, `drop ${END_GAME}`);
    handheld.run(4000);
    const [before, after] = [files, handheld.board.files].map((each) => findSaves(board, each));
    expect([after.generation - before.generation, bestValues(after.saves)]).toEqual([1, bestValues(before.saves)]);
    expect([handheld.board.resets, handheld.board.output.includes('MEMORY')]).toEqual([0, false]);
  },
);

test('with its memory filled down to 2,500 blocks the RP2040 plays, pauses, ends a game and replays it', async ({
  skip,
}) => {
  const { on, missing } = rigOf('rp2040');
  skip(missing);
  const handheld = inPlay({ ...on, program: await asOnEsp32() });
  const bot = new Bot(handheld);
  while (bot.lines < 11 && bot.playPiece());
  taps(handheld, 'start start');
  handheld.run(1500);
  topOut(handheld);
  expect([reads(handheld, 11, 'BEST', 0), results(savesOf(handheld))[0].replayBytes.length > 300]).toEqual([
    true,
    true,
  ]);
  taps(handheld, `${ACCEPT_INITIALS} ${RESULT_TO_TITLE} ${OPEN_BEST} ${WATCH_REPLAY}`);
  handheld.run(3000);
  expect([handheld.board.resets, handheld.board.evaluate('E.getErrorFlags().indexOf("MEMORY")')]).toEqual([0, -1]);
});
