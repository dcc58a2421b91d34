// The real Espruino on an emulated ESP32. It is slow, so each test does as much as it can with one board.
import { readdirSync } from 'node:fs';
import { beforeEach, describe, expect, test } from 'vitest';
import { BOARDS, usualLink } from '../../hardware/boards';
import { configWith } from '../../hardware/config';
import { Bot } from '../../sim/bot/bot';
import { savesWith } from '../../sim/bot/save-file';
import { explainSilence } from '../../tools/board/boot-messages';
import { findSaves } from '../../tools/stored/saves/in-flash';
import { ballastFor, playWithBlocks } from '../bench/memory';
import { programFor } from '../bench/rig';
import { runAside } from '../support/command';
import { setUpAndPlay } from '../support/bag-of-parts';
import { expectToReplay } from '../support/games';
import {
  assembled,
  atTitle,
  flashedFor,
  inPlay,
  isDark,
  rigOf,
  start,
  storedError,
  taps,
  TITLE_MS,
} from '../support/handheld';
import { linked, Match, topOutIn } from '../support/match';
import { linesOn } from '../support/reading';
import { bestValues, earned, fullSaves, nearlyFull, results, savesOf } from '../support/saves';
import { ACCEPT_INITIALS, END_GAME, OPEN_BEST, RESULT_TO_TITLE, WATCH_REPLAY } from '../support/steps';
import { flash, isWritingProgram, scratchFolder, serve } from '../support/usb';

const { on, missing } = rigOf('esp32');
const FEWEST_BLOCKS = BOARDS.esp32.blocks;
/**
 * These modules need their bits repacked, and the link needs a serial port. Generic modules would take as much, but
 * Espruino 2v27 draws wrongly on them.
 */
const LARGEST_WIRING = configWith({ board: 'esp32', module: 'parola', pins: usualLink('esp32') });
const SAVE = { best: [4321], position: { piece: 'T', rows: [], score: 77 } };

/** The installer waits by the wall clock, so it is given a board that has already started. */
function started(options) {
  const handheld = assembled({ ...on, ...options });
  handheld.board.evaluate('1');
  return handheld;
}

describe.skipIf(missing)('on the emulated ESP32', () => {
  let folder;
  beforeEach(() => void (folder = scratchFolder()));

  test('the game is installed on a blank board', async () => {
    const handheld = started({ program: undefined, seed: undefined });
    const { ms } = handheld.board;
    expect(await flash(handheld)).toContain('the game has started');
    console.log(`An install took ${((handheld.board.ms - ms) / 1000).toFixed(1)} s of the board's time`);
    expect([handheld.status().screen, handheld.board.resets]).toEqual(['title', 0]);
  });

  test('saves outlast a pulled cable and an install, and are backed up and restored', async () => {
    const handheld = started({ save: SAVE, mayThrow: true });
    const meddle = (text, pull) => (isWritingProgram(text) ? (pull(), text.slice(0, 50)) : text);
    await expect(flash(handheld, { meddle })).rejects.toThrow('was lost');
    // Espruino waits 5 s for the rest of the packet.
    handheld.run(5500);
    await flash(handheld);
    expect(earned(savesOf(handheld))).toBe(earned(savesWith(SAVE)));

    const port = await serve(handheld);
    await runAside(folder, 'backup', '--port', port);
    start(handheld);
    taps(handheld, END_GAME);
    handheld.run(500);
    expect(bestValues(savesOf(handheld))).toEqual([4321, 77]);
    const [backup] = readdirSync(folder).filter((name) => name.endsWith('.json'));
    expect((await runAside(folder, 'restore', backup, '--port', port)).stderr).toBe('');
    expect(earned(savesOf(handheld))).toBe(earned(savesWith(SAVE)));
  });

  test('the wizard ends in a correct game', () => setUpAndPlay(on));

  test('a game has sound, and goes on after a pause and a power cycle, with a whole replay', () => {
    const handheld = inPlay({ ...on, save: { music: true } });
    expect(handheld.run(500, () => handheld.board.toneHz > 500)).toBe(true);
    const bot = new Bot(handheld);
    while (bot.lines < 2 && bot.playPiece());
    handheld.tap('start', 35, 300);
    const { score } = handheld.status();
    expect(handheld.board.toneHz).toBe(0);
    handheld.powerCycle();
    handheld.run(TITLE_MS);
    start(handheld);
    expect(handheld.status()).toMatchObject({ screen: 'play', score, lines: bot.lines });
    taps(handheld, `drop ${END_GAME}`);
    handheld.run(300);
    expectToReplay(handheld);
  });

  test('in the fewest blocks that the installer accepts, it plays, compacts its fullest saves, and shows a replay', () => {
    const program = ballastFor(FEWEST_BLOCKS) + flashedFor('esp32');
    const saves = fullSaves(152, 7);
    saves.delete(0x100);
    const files = nearlyFull('esp32', assembled({ board: 'esp32', program, saves }).board.files, 2048);
    const handheld = inPlay({ ...on, program, files });
    const bot = new Bot(handheld);
    while (bot.lines < 1 && bot.playPiece());
    taps(handheld, END_GAME);
    handheld.run(1500);
    expect([findSaves('esp32', handheld.board.files).generation, results(savesOf(handheld)).length]).toEqual([2, 66]);
    taps(handheld, `${ACCEPT_INITIALS} ${RESULT_TO_TITLE} ${OPEN_BEST} ${WATCH_REPLAY}`);
    handheld.run(1000);
    expect([handheld.board.resets, handheld.board.output.includes('MEMORY')]).toEqual([0, false]);
  });

  describe('in the fewest blocks that the installer accepts, with the wiring that takes the most and the fullest saves', () => {
    test.each([
      ['compaction in play', /countdown|play/],
      ['settings in pause, until the bank is full', 'pause'],
      ['a game ended in pause, and its initials', 'over'],
      ['a restart', 'play'],
      ['watching a replay, and wiping the results', 'menu'],
    ])('%s', async (scene, screen) =>
      expect(await playWithBlocks(LARGEST_WIRING, scene, FEWEST_BLOCKS)).toMatch(screen),
    );

    test('a round of Versus against an emulated Pico', async ({ skip }) => {
      skip(rigOf('pico').missing);
      const program = await programFor(LARGEST_WIRING);
      const full = assembled({ config: LARGEST_WIRING, program, saves: fullSaves(152, 7) }).board.files;
      const files = nearlyFull('esp32', full, 3200);
      const esp32 = assembled({ ...on, config: LARGEST_WIRING, program: ballastFor(FEWEST_BLOCKS) + program, files });
      const match = new Match(esp32, linked({ ...rigOf('pico').on, seed: 50 }));
      match.run(1000);
      match.play(match.begin().bots('hard', 'hard'), 3000);
      topOutIn(match, 1, 3800);
      expect(match.sides.map(linesOn)).toEqual(['WIN 1-0', 'LOSS 0-1']);
      expect([findSaves('esp32', esp32.board.files).generation, esp32.board.resets]).toEqual([2, 0]);
    });

    test('with 150 fewer it runs out, which shows that these tests can fail', () =>
      expect(playWithBlocks(LARGEST_WIRING, 'a restart', FEWEST_BLOCKS - 150)).rejects.toThrow(/MEMORY/));
  });

  test('it sleeps after a minute, and a press wakes it', () => {
    const handheld = inPlay(on);
    handheld.tap('start', 35, 61000);
    expect([isDark(handheld), handheld.board.resets]).toEqual([true, 0]);
    handheld.tap('a', 35, 100);
    expect(linesOn(handheld)).toMatch(/^GO/);
  });

  test.each([
    ['an error is stored and', 'throw new Error("boom")', /boom/],
    ['memory that runs out is stored and', 'var all=[];for(;;)all.push({n:1})', /out of memory/],
    ['a hang', 'for(;;);', /^$/],
  ])('%s restarts it', (_, code, stored) => {
    const handheld = atTitle({ ...on, mayThrow: true });
    handheld.board.type(`\x10setTimeout(function(){${code}},1)\n`);
    expect(handheld.run(12000, () => handheld.board.resets > 0)).toBe(true);
    handheld.run(TITLE_MS);
    expect([handheld.status().screen, storedError(handheld) ?? '']).toEqual(['title', expect.stringMatching(stored)]);
  });

  test('a program that hangs at boot is recognised by what the board prints', () => {
    const handheld = atTitle({ ...on, program: 'for(;;);' });
    expect(explainSilence(handheld.board.output)).toContain('its program hangs');
  });

  test('switching WiFi off for good makes it restart for ever, which shows that these tests can fail', () => {
    const handheld = started({ program: undefined });
    handheld.board.type('\x10ESP32.enableWifi(false)\n');
    expect(handheld.run(10000, () => handheld.board.resets > 3)).toBe(true);
    expect(explainSilence(handheld.board.output)).toContain('restarts for ever');
  });
});
