import { describe, expect, test } from 'vitest';
import { Bot } from '../../sim/bot/bot';
import { saveFiles, savesWith } from '../../sim/bot/save-file';
import { tokeniseForBoard } from '../../tools/build/for-board';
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
  RIGS,
  taps,
  TITLE_MS,
  topOut,
} from '../support/handheld';
import { reads } from '../support/reading';
import { earned, savesOf } from '../support/saves';
import { flash, isWritingProgram, scratchFolder } from '../support/usb';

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
