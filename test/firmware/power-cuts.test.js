import { describe, expect, test } from 'vitest';
import { BOARD_NAMES } from '../../hardware/boards';
import { PowerCut } from '../../sim/board';
import { SPARE_FLASH_FILE } from '../../tools/stored/files';
import { findSaves } from '../../tools/stored/saves/in-flash';
import { assembled, atTitle, bundled, flashedFor, taps, TITLE_MS, topOut, withOldProgram } from '../support/handheld';
import { filesAfter, KINDS_OF_SAVE, sweepPowerCuts } from '../support/power-cuts';
import { linesOn } from '../support/reading';
import { nearlyFull, results, savesOf } from '../support/saves';
import { IS_LONG } from '../support/suite';

const onFake = async (board) =>
  board === 'pico' ? { board, program: flashedFor() } : { board, ...(await bundled({ board })) };

describe.each(IS_LONG ? BOARD_NAMES : ['pico'])('on the fake %s', (board) => {
  test.each(KINDS_OF_SAVE)('power lost at any operation of $kind leaves the old saves or the new', async (kind) => {
    sweepPowerCuts(await onFake(board), kind);
  });
});

test('room is made while a result shows, and not in the next game', async () => {
  const on = await onFake('pico');
  const handheld = atTitle({ ...on, files: nearlyFull('pico', filesAfter(on, {}), 2800) });
  const generation = () => findSaves('pico', handheld.board.files).generation;
  handheld.tap('start');
  expect(generation()).toBe(1);
  topOut(handheld);
  expect([generation(), results(savesOf(handheld))[0].replayBytes]).toEqual([2, expect.any(Uint8Array)]);
});

/** As its owner would upload the file, with no help from `flash`. */
async function asBootFile(board, files) {
  const { program, ...rest } = await bundled({ board });
  return { board, ...rest, ...withOldProgram(program, files) };
}

function pauseAndComeBack(handheld) {
  taps(handheld, 'start drop start');
  const { score } = handheld.status();
  handheld.powerCycle();
  handheld.run(TITLE_MS);
  handheld.tap('start');
  return [score, handheld.status().score];
}

describe.each(['wifi', 'esp32', 'rp2040'])('as .bootcde on the %s', (board) => {
  test('it saves by itself, whenever its first power-on is cut off', async () => {
    // The program is not optimised, and so is too long for a second try at making the files.
    const options = { ...(await asBootFile(board)), ...(board === 'rp2040' && { storageBytes: 2 ** 19 }) };
    const operations = atTitle(options).board.flashOperations;
    expect(operations).toBeGreaterThan(3);
    for (let cutAt = 1; cutAt <= operations; cutAt++) {
      const handheld = assembled(options);
      handheld.board.cutAt = cutAt;
      expect(() => handheld.run(TITLE_MS)).toThrow(PowerCut);
      handheld.powerCycle();
      handheld.run(TITLE_MS);
      expect(pauseAndComeBack(handheld), `cut at ${cutAt}`).toEqual([38, 38]);
    }
  });
});

test("as .bootcde it leaves a stranger's data alone, says so, and plays", async () => {
  const files = { [SPARE_FLASH_FILE]: 'taken'.padStart(40000, '\xff') };
  const handheld = atTitle(await asBootFile('esp32', files));
  expect(linesOn(handheld)).toBe('NO SAVE');
  expect(pauseAndComeBack(handheld)).toEqual([38, 0]);
  expect(handheld.board.files[SPARE_FLASH_FILE].indexOf('taken')).toBe(39995);
});

test('on the Raspberry Pi Pico the saves go on after a compaction has moved their files', async () => {
  const options = await asBootFile('rp2040');
  const handheld = atTitle({ ...options, files: { first: 'x'.repeat(100), ...options.files }, storageBytes: 2 ** 19 });
  taps(handheld, 'start drop start');
  handheld.board.evaluate('[require("Storage").erase("first"), require("Storage").compact()]');
  handheld.powerCycle();
  handheld.run(TITLE_MS);
  for (let press = 0; press < 2000; press++) handheld.tap('start', 12, 12);
  expect(findSaves('rp2040', handheld.board.files).generation).toBeGreaterThan(3);
  const [paused, resumed] = pauseAndComeBack(handheld);
  expect([paused > 38, resumed]).toEqual([true, paused]);
});
