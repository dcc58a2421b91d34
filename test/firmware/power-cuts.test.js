import { describe, expect, test } from 'vitest';
import { BOARD_NAMES } from '../../hardware/boards';
import { saveFiles } from '../../sim/bot/save-file';
import { atTitle, built, bundled, flashedFor, taps, TITLE_MS, topOut } from '../support/handheld';
import { filesAfter, KINDS_OF_SAVE, sweepPowerCuts } from '../support/power-cuts';
import { linesOn } from '../support/reading';
import { bestValues, earned, nearlyFull, results, roomOf, savesOf } from '../support/saves';
import { IS_LONG, slowTest } from '../support/suite';

const SAVE = { best: [900, 800, 700, 600, 500], position: { piece: 'T', rows: [], score: 77 } };

async function onFake(board) {
  if (board === 'pico') return { board, program: flashedFor() };
  return { board, ...(await (board === 'rp2040' ? built : bundled)({ board })), ...roomOf({ board }) };
}

describe.each(IS_LONG ? BOARD_NAMES : ['pico'])('on the fake %s', (board) => {
  test.each(KINDS_OF_SAVE)('power lost at any operation of $kind leaves the old saves or the new', async (kind) => {
    sweepPowerCuts(await onFake(board), kind);
  });

  slowTest('5,000 pauses never compact Storage, and nothing is written while a piece falls', async () => {
    const handheld = atTitle({ ...(await onFake(board)), save: SAVE });
    const { storage, flash } = handheld.board;
    for (let pause = 0; pause < 5000; pause++) {
      handheld.tap('start', 12, 0);
      const { operations } = storage;
      handheld.tap(pause % 500 ? 'b' : 'drop', 12, 12);
      if (storage.operations !== operations) expect.fail(`a write in play, before pause ${pause}`);
      handheld.tap('start', 12, 12);
      if (pause % 200 === 199) taps(handheld, 'right a start');
    }
    taps(handheld, 'start drop start');
    const { score } = handheld.status();
    handheld.powerCycle();
    handheld.run(TITLE_MS);
    handheld.tap('start');
    expect([storage.compactions, flash.erases > 4, handheld.status().score]).toEqual([0, true, score]);
    expect(bestValues(savesOf(handheld))).toEqual(SAVE.best);
  });
});

describe('the free flash', () => {
  const pauseOften = (handheld, times) => {
    for (let pause = 0; pause < 2 * times; pause++) handheld.tap('start', 12, 12);
  };

  test.each([
    ["holds somebody's data", (board) => (board.flash.spare[70000] = 7)],
    ['holds the end of Espruino', (board) => (board.binaryEnd = 0x60400)],
    ['is not offered', (board) => (board.flash.areas = [])],
    ['takes no writes', (board) => (board.flash.isDead = true)],
  ])('is left alone if it %s, and the saves stay in Storage', async (_, change) => {
    const handheld = atTitle({ program: flashedFor(), files: { '.bootcde': '0' } });
    change(handheld.board);
    const spare = handheld.board.flash.spare.slice();
    for (const [name, text] of Object.entries({ '.bootcde': flashedFor(), ...saveFiles(SAVE) }))
      handheld.board.storage.write(name, text);
    handheld.powerCycle();
    handheld.run(TITLE_MS);
    pauseOften(handheld, 150);
    handheld.powerCycle();
    handheld.run(TITLE_MS);
    handheld.tap('start');
    expect([handheld.status().score, bestValues(savesOf(handheld))]).toEqual([77, SAVE.best]);
    expect([handheld.board.flash.erases, Buffer.compare(handheld.board.flash.spare, spare)]).toEqual([0, 0]);
  });

  test("is erased in sleep rather than before play, and the last game's replay comes through", async () => {
    const on = await onFake('pico');
    const handheld = atTitle({ ...on, files: nearlyFull('pico', filesAfter(on, {}), 4096) });
    handheld.tap('start');
    topOut(handheld);
    const before = savesOf(handheld);
    expect(handheld.board.flash.erases).toBe(0);
    handheld.run(61000);
    expect([handheld.board.flash.erases, savesOf(handheld)]).toEqual([1, before]);
    expect(results(before)[0].tape).toBeDefined();
  });

  test('is not erased once the saves have nowhere to wait. That is shown, and what was saved stays', async () => {
    const on = await onFake('pico');
    const files = nearlyFull('pico', filesAfter(on, saveFiles(SAVE)), 32);
    const handheld = atTitle({ ...on, files: { ...files, 'brick.wait': '\0'.repeat(16384) } });
    const before = earned(savesOf(handheld));
    taps(handheld, 'start drop start');
    expect(linesOn(handheld)).toBe('SAVE FULL');
    expect([handheld.board.flash.erases, handheld.board.storage.compactions]).toEqual([0, 0]);
    expect(earned(savesOf(handheld))).toBe(before);
  });
});
