import { describe, expect, test } from 'vitest';
import { Bot } from '../../sim/bot/bot';
import { saveFiles } from '../../sim/bot/save-file';
import { savesOn } from '../../stored/saves/in-flash';
import { SPARE_FLASH_FILE } from '../../stored/files';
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
import { flash, scratchFolder } from '../support/usb';

for (const { name, on, missing } of RIGS)
  describe.skipIf(missing)(`on ${name}, with 48 KB of Storage`, () => {
    test('with no free flash the game compacts Storage under itself, and plays and saves on', () => {
      const handheld = atTitle({
        ...on,
        files: { old: 'x'.repeat(47 * 1024 - flashedFor(on.board).length), [SPARE_FLASH_FILE]: 'taken' },
      });
      handheld.board.evaluate('require("Storage").erase("old")');
      const flashed = handheld.board.flashOperations;
      handheld.tap('start');
      expect(reads(handheld, 11, 'WAIT', 400)).toBe(true);
      expect(handheld.run(20000, () => handheld.lit(12, 26))).toBe(true);
      taps(handheld, 'drop start');
      handheld.run(600);
      expect(handheld.board.flashOperations).toBeGreaterThan(flashed);
      expect([handheld.status().score, handheld.board.resets, 'brick.c' in handheld.board.files]).toEqual([
        38,
        0,
        true,
      ]);
    });

    test('a flash that loses power in its compaction keeps the saves, and the next one plays to game over on the battery', async () => {
      scratchFolder();
      const saves = saveFiles({ best: [4321] });
      const handheld = assembled({ ...on, files: saves, usb: true, mayThrow: true });
      const cutAtCompaction = (text) => (
        (handheld.board.cutAt = /compact/.test(text) ? handheld.board.flashOperations + 1 : Infinity),
        text
      );
      await expect(flash(handheld, { meddle: cutAtCompaction })).rejects.toThrow('was lost');
      await flash(handheld);
      expect(earned(savesOf(handheld))).toBe(earned(savesOn(on.board, saves)));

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
