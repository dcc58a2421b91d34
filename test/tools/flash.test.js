import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test } from 'vitest';
import { configWith } from '../../hardware/config';
import { saveFiles } from '../../sim/bot/save-file';
import { parseBackup } from '../../stored/saves/backup';
import { savesOn } from '../../stored/saves/in-flash';
import { SPARE_FLASH_FILE } from '../../sim/spare-flash';
import { withBoard } from '../../tools/computer/host';
import { choosePort, explainOpenFailure } from '../../tools/computer/ports';
import { writeWhole } from '../../tools/files';
import { dataPath } from '../../tools/paths';
import { assembled, atTitle, bundled, flashedFor, programFor } from '../support/handheld';
import { releasedProgram } from '../support/released';
import { earned, savesOf } from '../support/saves';
import { slowTest } from '../support/suite';
import { flash, scratchFolder } from '../support/usb';

const SAVES = saveFiles({ best: [4321], position: { piece: 'T', rows: [], score: 77 } });
const EARNED = earned(savesOn('pico', SAVES));
const readBackup = (path) => parseBackup(readFileSync(path));
const blank = (options) => assembled({ program: undefined, seed: undefined, ...options });

beforeEach(() => void scratchFolder());

test('puts the game on a blank board, and reports success once it runs', async () => {
  const handheld = blank();
  handheld.board.clock.calibrated = 30500;
  expect(await flash(handheld)).toMatch(/checksum matches, and the game has started/);
  expect(handheld.board.files).toMatchObject({ '.bootcde': flashedFor(), 'brick.clock': '30500' });
  expect([handheld.status().screen, handheld.board.clock.prescaler]).toEqual(['title', 30500]);
});

slowTest('moves aside every file that would run at boot, and overwrites no earlier copy', async () => {
  const names = ['.bootPowerOn', '.boot0', '.boot1', '.boot2', '.boot3', '.bootrst', '.varimg', '.bootcde'];
  const copies = [];
  for (const round of [1, 2]) {
    const handheld = blank({
      board: 'rp2040',
      files: Object.fromEntries(names.map((name) => [name, `//${name}${round}`])),
    });
    copies.push(...(await flash(handheld)).matchAll(/Moved .* to (.*)/g));
    expect(Object.entries(handheld.board.files).filter(([name]) => name[0] === '.')).toEqual([
      ['.bootcde', flashedFor('rp2040')],
    ]);
  }
  expect(copies.map(([, path]) => readFileSync(path, 'utf8'))).toEqual(
    [1, 2].flatMap((round) => names.map((name) => `//${name}${round}`)),
  );
});

slowTest("switches the ESP32's radios off, says how to undo that, and keeps the saves", async () => {
  const { config, program, storageBytes } = await bundled({ board: 'esp32' });
  const handheld = assembled({ config, program, storageBytes, files: SAVES });
  expect(await flash(handheld, { program })).toMatch(/access point.*ESP32.enableWifi\(true\)[^]*has started/);
  expect([handheld.board.radios, earned(savesOf(handheld))]).toEqual([{ Wifi: false, BLE: false }, EARNED]);
});

describe('before Espruino 2v28', () => {
  test.each([
    ['2v27', { module: 'generic' }, 'draws wrongly on generic modules'],
    ['2v25.12', { board: 'esp32' }, 'cannot watch the buttons b (D32), hold (D33), start (D4)'],
    ['2v26', { board: 'esp32' }, 'cannot watch the buttons left (D13), right (D14), down (D25), drop (D26), a (D27)'],
  ])('%s with %o is refused', async (version, choices, fault) => {
    const handheld = blank({ config: configWith(choices) });
    handheld.board.version = version;
    await expect(flash(handheld, { program: '' })).rejects.toThrow(
      `${fault}. Update the board to 2v28 or later: see https`,
    );
  });

  slowTest('what works still flashes, with a warning', async () => {
    const handheld = blank();
    handheld.board.version = '2v25';
    expect(await flash(handheld)).toMatch(/not tested on Espruino 2v25[^]*has started/);
  });
});

slowTest('prints a stored error once', async () => {
  const handheld = assembled({ files: { 'brick.error': 'Uncaught Error: boom' } });
  expect(await flash(handheld)).toContain('Uncaught Error: boom');
  expect(handheld.board.files).not.toHaveProperty(['brick.error']);
});

describe("in the Pico's 48 KB", () => {
  const released = () => atTitle({ program: releasedProgram('16x32'), files: SAVES, mayThrow: true });
  const wipe = ({ board }) => {
    for (const name of Object.keys(board.storage.files)) board.storage.erase(name);
    board.flash.spare.fill(255);
    board.powerCycle();
  };

  slowTest('keeps the saves through a compaction, again and again', async () => {
    const handheld = released();
    for (const round of [1, 2]) {
      expect(await flash(handheld), `${round}`).toMatch(/Copied the saves[^]*Compacting[^]*has started\.$/);
      expect([earned(savesOf(handheld)), handheld.board.files['brick.wait'].length > 12 * 1024]).toEqual([
        EARNED,
        true,
      ]);
    }
  });

  // The second operation is the compaction, and a cut there loses every file.
  slowTest.each([[2], [9], [2, 3]])('puts the saves back after power cuts at operations %s %s', async (...cuts) => {
    const handheld = released();
    for (const operation of cuts) {
      handheld.board.cutAt = handheld.board.flashOperations + operation;
      await expect(flash(handheld)).rejects.toThrow('was lost. Check the cable');
    }
    await flash(handheld);
    expect([earned(savesOf(handheld)), handheld.board.files['.bootcde']]).toEqual([EARNED, flashedFor()]);
  });

  test('puts the saves back if Storage was wiped while the program was being written', async () => {
    const handheld = released();
    const meddle = (text, pull) => (/,5760,/.test(text) ? (pull(), wipe(handheld)) : text);
    await expect(flash(handheld, { meddle })).rejects.toThrow('was lost');
    expect(await flash(handheld)).toContain('Put back the saves');
    expect(earned(savesOf(handheld))).toBe(EARNED);
  });

  slowTest("puts back the saves that the last release's broken flash has left on the computer", async () => {
    for (const [name, text] of Object.entries({ ...SAVES, 'flash-unfinished': '' }))
      writeWhole(dataPath('boards', 'pico-fake-0001', name), Buffer.from(text, 'latin1'));
    const handheld = blank();
    await flash(handheld);
    expect(earned(savesOf(handheld))).toBe(EARNED);
  });

  slowTest('leaves a board empty that lost its saves between flashes, and names their backup', async () => {
    const handheld = released();
    await flash(handheld);
    wipe(handheld);
    const [, path] = /brickfall restore "(.*)"/.exec(await flash(handheld));
    expect([savesOf(handheld).size, earned(readBackup(path))]).toEqual([0, EARNED]);
  });

  slowTest('says so if there is no free flash', async () => {
    expect(await flash(blank({ files: { [SPARE_FLASH_FILE]: 'taken' } }))).toContain('no free flash for the saves');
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
    const meddle = (text) => text.replace(/atob\("rCR3/, 'atob("AAAA');
    await expect(flash(blank(), { meddle })).rejects.toThrow("the board's checksum of .bootcde does not match");
  });

  test('for a program that throws soon after it starts', async () => {
    const program = `${programFor()};setTimeout(function(){throw "late"},20)`;
    await expect(flash(blank({ mayThrow: true }), { program })).rejects.toThrow(
      'the game did not start: Uncaught late',
    );
  });

  test('for an old Espruino', async () => {
    const handheld = blank();
    handheld.board.version = '2v08';
    await expect(flash(handheld)).rejects.toThrow('Espruino 2v08 is too old. Update the board to 2v28');
  });

  test('for an unknown board', async () => {
    const meddle = (text) => text.replace('process.env.BOARD', '"PUCKJS"');
    await expect(flash(blank({ config: configWith() }), { meddle })).rejects.toThrow(
      /unknown board "PUCKJS".*Espruino Pico/,
    );
  });

  test.each(['print("@"+"$1{oops}")', 'print("@"+"$1{}")'])('for junk from the board: %s', async (answer) => {
    const meddle = (text) => text.replace(/try\{print\("@"\+"(\d+)".*env.BOARD.*/, answer);
    await expect(flash(blank(), { meddle })).rejects.toThrow(
      /^the answer from tcp:\S+ makes no sense. Check the cable/,
    );
  });

  test.each(['C3', 'S3'])('for an ESP32-%s', async (chip) => {
    const meddle = (text) => text.replace('process.env.BOARD', `"ESP32${chip}_IDF4"`);
    await expect(flash(blank(), { meddle })).rejects.toThrow(`the ESP32-${chip} is not supported`);
  });

  test.each([
    [{ blocks: 1500 }, /too little memory: the game needs \d+ variable blocks and it has 1500/],
    [{ unwatchablePins: ['A6'] }, /refuses to watch drop \(A6\)/],
  ])('for a board with %o, which is left running as it was', async (lack, complaint) => {
    const files = { '.bootcde': 'global.old = true' };
    const handheld = blank({ files });
    Object.assign(handheld.board, lack);
    await expect(flash(handheld)).rejects.toThrow(complaint);
    expect([handheld.board.files, handheld.board.evaluate('global.old')]).toEqual([files, true]);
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
