import { beforeEach, describe, expect, inject, test } from 'vitest';
import { configWith } from '../../hardware/config';
import { saveFiles } from '../../sim/bot/save-file';
import { withBoard } from '../../tools/board/identify';
import { install } from '../../tools/board/install';
import { choosePort, explainOpenFailure } from '../../tools/board/ports';
import { assembled, bundled } from '../support/handheld';
import { scratchFolder, serve } from '../support/usb';

const SAVES = saveFiles({ best: [4321], position: { piece: 'T', rows: [], score: 77 } });
const blank = (options) => assembled({ program: undefined, seed: undefined, ...options });

async function flash(handheld, { meddle, program = inject('program') } = {}) {
  const log = [];
  await withBoard(await serve(handheld, meddle), (link, { board }) =>
    install(link, board, program, (line) => log.push(line)),
  );
  return log.join('\n');
}

beforeEach(() => void scratchFolder());

test('puts the game on a blank board, moves a leftover .bootrst aside, and reports success once it runs', async () => {
  const handheld = blank({ files: { '.bootrst': 'old()' } });
  expect(await flash(handheld)).toMatch(/Moved .bootrst[^]*checksum matches, and the game has started/);
  expect(handheld.board.files).toEqual({ '.bootcde': inject('program') });
  expect(handheld.status().screen).toBe('title');
});

test("measures the Espruino Pico's clock", async () => {
  const { config, program, storageBytes } = await bundled({ board: 'pico' });
  const handheld = blank({ config, storageBytes });
  handheld.board.clock.calibrated = 30500;
  await flash(handheld, { program });
  expect(handheld.board.clock.prescaler).toBe(30500);
});

test('prints a stored error once', async () => {
  const handheld = assembled({ files: { 'brick.error': 'Uncaught Error: boom' } });
  expect(await flash(handheld)).toContain('Uncaught Error: boom');
  expect(handheld.board.files).not.toHaveProperty(['brick.error']);
});

describe("in the Pico's 48 KB", () => {
  test('keeps the saves through a compaction', async () => {
    const handheld = assembled({ files: SAVES });
    expect(await flash(handheld)).toContain('Compacting');
    expect(handheld.board.files).toMatchObject(SAVES);
  });

  // The second operation is the compaction, and a cut there loses every file.
  test.each([[2], [9], [2, 3], [2, 4]])('puts the saves back after power cuts at operations %s %s', async (...cuts) => {
    const handheld = assembled({ files: SAVES, mayThrow: true });
    for (const operation of cuts) {
      handheld.board.cutAt = handheld.board.flashOperations + operation;
      await expect(flash(handheld)).rejects.toThrow('was lost. Check the cable');
    }
    await flash(handheld);
    expect(handheld.board.files).toMatchObject({ ...SAVES, '.bootcde': inject('program') });
  });

  test('does not bring back saves that were erased after a flash had finished', async () => {
    const handheld = assembled({ files: SAVES });
    await flash(handheld);
    handheld.board.storage.erase('brick.a');
    await flash(handheld);
    expect(handheld.board.files).not.toHaveProperty(['brick.a']);
  });
});

describe('fails with the cause and what to do', () => {
  test('for a full Storage, and leaves the board as it was', async () => {
    const files = { '.bootcde': '1', photo: 'x'.repeat(30000) };
    const handheld = blank({ files });
    await expect(flash(handheld)).rejects.toThrow(/Storage is full.*erase the files/);
    expect(handheld.board.files).toEqual(files);
  });

  test('for a cable pulled in the middle of a line, and flashing again works', async () => {
    const handheld = blank({ mayThrow: true });
    const meddle = (text, pull) => (/,5760,/.test(text) ? (pull(), text.slice(0, 50)) : text);
    await expect(flash(handheld, { meddle })).rejects.toThrow('was lost. Check the cable');
    expect(await flash(handheld)).toContain('the game has started');
  });

  test('for bytes that change on the way', async () => {
    const meddle = (text) => text.replace(/atob\("dmFy/, 'atob("AAAA');
    await expect(flash(blank(), { meddle })).rejects.toThrow("the board's checksum of .bootcde does not match");
  });

  test('for a program that throws soon after it starts', async () => {
    const program = `${inject('program')};setTimeout(function(){throw "late"},20)`;
    await expect(flash(blank({ mayThrow: true }), { program })).rejects.toThrow(
      'the game did not start: Uncaught late',
    );
  });

  test('for an old Espruino', async () => {
    const handheld = blank();
    handheld.board.version = '2v08';
    await expect(flash(handheld)).rejects.toThrow('Espruino 2v08 is too old. Update the board to 2v25');
  });

  test('for an unknown board', async () => {
    const meddle = (text) => text.replace('process.env.BOARD', '"PUCKJS"');
    await expect(flash(blank({ config: configWith() }), { meddle })).rejects.toThrow(
      /unknown board "PUCKJS".*Espruino Pico/,
    );
  });

  test('for a silent device', async () => {
    await expect(flash(blank(), { meddle: () => '' })).rejects.toThrow(
      'does not answer. Check that Espruino is installed',
    );
  });

  test('for a port that is not there', async () => {
    await expect(withBoard('no such port', async () => {})).rejects.toThrow('no board at no such port');
  });

  test.each([
    ['Error: Permission denied, cannot open /dev/ttyACM0', 'dialout'],
    ['Error Resource temporarily unavailable Cannot lock port', 'is busy. Close'],
    ['Opening COM3: Access denied', 'is busy. Close'],
  ])('for "%s"', (message, advice) => {
    expect(explainOpenFailure('P', new Error(message))).toContain(advice);
  });

  test('for no board, or several', () => {
    const [mouse, pico, esp32] = [
      { path: 'COM1' },
      { path: 'COM3', vendorId: '0483' },
      { path: 'COM4', vendorId: '10C4' },
    ];
    expect(choosePort([mouse, pico])).toBe('COM3');
    expect(() => choosePort([mouse])).toThrow('no board found');
    expect(() => choosePort([mouse, pico, esp32])).toThrow(
      'several boards are plugged in: COM3, COM4. Choose one with --port',
    );
  });
});
