import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, test } from 'vitest';
import { configWith } from '../../hardware/config';
import { saveFiles, savesWith } from '../../sim/bot/save-file';
import { noteOn, programOn } from '../../sim/installed';
import { SPARE_FLASH_FILE } from '../../tools/stored/files';
import { parseBackup } from '../../tools/stored/saves/backup';
import { savesOn } from '../../tools/stored/saves/in-flash';
import { tokeniseForBoard } from '../../tools/build/for-board';
import { flash as flashCommand } from '../../tools/commands/flash';
import { withBoard } from '../../tools/computer/host';
import { choosePort, explainOpenFailure } from '../../tools/computer/ports';
import { writeWhole } from '../../tools/files';
import { dataPath } from '../../tools/paths';
import {
  assembled,
  atTitle,
  flashedFor,
  programFor,
  storedError,
  taps,
  TITLE_MS,
  withOldProgram,
} from '../support/handheld';
import { releasedProgram } from '../support/released';
import { bestValues, earned, savesOf } from '../support/saves';
import { slowTest } from '../support/suite';
import { flash, isWritingProgram, scratchFolder, serve, wipe } from '../support/usb';
import { OPEN_BEST, WIPE_RESULTS } from '../support/steps';
import { format1Files } from '../support/format-1';

const SAVE = { best: [4321], position: { piece: 'T', rows: [], score: 77 } };
const [SAVES, OLD_SAVES] = [saveFiles(SAVE), format1Files(SAVE)];
const [EARNED, OLD_EARNED] = [savesWith(SAVE), savesOn('pico', OLD_SAVES)].map(earned);
const readBackup = (path) => parseBackup(readFileSync(path));
const blank = (options) => assembled({ program: undefined, seed: undefined, ...options });
const programOf = ({ config, board }) => programOn(config.board, board.files);
/** All that `flash` asks of a program. */
const STAND_IN = 'global.brickfall=function(){return{screen:"title"}}';

beforeEach(() => void scratchFolder());

test('puts the game on a blank board, and reports success once it runs', async () => {
  const handheld = blank();
  handheld.board.clock.calibrated = 30500;
  expect(await flash(handheld)).toMatch(/checksum matches, and the game has started/);
  expect([programOf(handheld), noteOn('pico', handheld.board.files, 'clock')]).toEqual([flashedFor(), '30500']);
  expect([handheld.status().screen, handheld.board.clock.prescaler]).toEqual(['title', 30500]);
});

test('an update of the Pico rewrites its page, and touches nothing in Storage', async () => {
  const handheld = atTitle({ files: SAVES });
  const { files } = handheld.board.storage;
  await flash(handheld, { program: STAND_IN });
  expect([handheld.board.storage.files, [...handheld.board.flash.erases]]).toEqual([files, [[0x08060000, 1]]]);
});

test.each(['pico', 'rp2040'])(
  'on the %s, moves aside every file that would run at boot, and overwrites no earlier copy',
  async (board) => {
    const names = ['.bootPowerOn', '.boot0', '.boot1', '.boot2', '.boot3', '.bootrst', '.varimg', '.bootcde'];
    const copies = [];
    for (const round of [1, 2]) {
      const handheld = blank({ board, files: Object.fromEntries(names.map((name) => [name, `//${name}${round}`])) });
      copies.push(...(await flash(handheld, { program: STAND_IN })).matchAll(/Moved .* to (.*)/g));
      expect(Object.keys(handheld.board.files).filter((name) => name[0] === '.')).toEqual(['.bootcde']);
    }
    expect(copies.map(([, path]) => readFileSync(path, 'utf8'))).toEqual(
      [1, 2].flatMap((round) => names.map((name) => `//${name}${round}`)),
    );
  },
);

test("other people's files are moved aside on the Pico, whatever their names, and kept elsewhere", async () => {
  const files = { '../photo': 'x'.repeat(30000) };
  const [, path] = /Moved ..\/photo.* to (.*)/.exec(await flash(blank({ files }), { program: STAND_IN }));
  expect([path, readFileSync(path, 'utf8')]).toEqual([
    dataPath('boards', 'pico-fake-0001', 'moved-.._photo'),
    files['../photo'],
  ]);
  const wifi = blank({ board: 'wifi', files });
  await flash(wifi, { program: STAND_IN });
  expect(wifi.board.files).toMatchObject(files);
});

describe('an ESP32', () => {
  test("keeps its chip's settings, and what another firmware has left in its flash is moved aside", async () => {
    const handheld = blank({ board: 'esp32', files: { [SPARE_FLASH_FILE]: 'spiffs', ...OLD_SAVES } });
    const [, path] = /Moved spare-flash.* to (.*)/.exec(await flash(handheld, { program: STAND_IN }));
    expect([handheld.board.radios.enabled, handheld.board.resets]).toEqual([{ Wifi: true, BLE: true }, 0]);
    expect([readFileSync(path, 'utf8'), earned(savesOf(handheld))]).toEqual(['spiffs', OLD_EARNED]);
  });

  test('whose Storage reads back wrongly is told about its partition table', async () => {
    const meddle = (text) => text.replace('E.CRC32(require("Storage").read("brick.wiring")', '$&+"x"');
    await expect(flash(blank({ board: 'esp32' }), { program: STAND_IN, meddle })).rejects.toThrow(
      /partition table.*erase_flash/,
    );
  });

  test('with too little memory is told what takes it, and is left as it is', async () => {
    const handheld = blank({ board: 'esp32' });
    handheld.board.memory.total = 2000;
    await expect(flash(handheld, { program: STAND_IN })).rejects.toThrow('type ESP32.enableBLE(false)');
    expect(handheld.board.radios.enabled).toEqual({ Wifi: true, BLE: true });
  });

  slowTest('that restarts for ever is named, with its cure', async () => {
    const handheld = blank({ board: 'esp32' });
    handheld.board.type('ESP32.enableWifi(false)\n');
    await expect(flash(handheld, { program: STAND_IN })).rejects.toThrow(/restarts for ever.*esptool erase_flash/);
  });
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

  test('what works still flashes, with a warning', async () => {
    const handheld = blank();
    handheld.board.version = '2v25';
    expect(await flash(handheld)).toMatch(/not tested on Espruino 2v25[^]*Updating erases the saves[^]*has started/);
  });
});

describe('advice to update Espruino comes with a backup', () => {
  const config = configWith({ module: 'generic', pins: { cs: 'A0' } });

  test.each([
    ['too old', (board) => (board.version = '2v20')],
    ['draws wrongly', (board) => (board.version = '2v27')],
    ['too little memory', (board) => (board.memory.total = 1500)],
    ['refuses to watch', (board) => (board.unwatchablePins = ['A6'])],
  ])('%s', async (fault, spoil) => {
    const handheld = blank({ config, program: STAND_IN, files: { ...SAVES, 'brick.wiring': JSON.stringify(config) } });
    spoil(handheld.board);
    const { message } = await flash(handheld).catch((error) => error);
    expect(message).toMatch(new RegExp(`${fault}[^]*Updating erases the saves.*A backup of the wiring and the saves`));
    expect(earned(readBackup(/the saves \((.*json)\)/.exec(message)[1]))).toBe(EARNED);

    const updated = blank({ config });
    const offers = [];
    await flash(updated, { config: 'known', offer: async (question) => offers.push(question) > 0 });
    expect(offers).toEqual([expect.stringMatching(/Put back.*1 result, 1 paused game/)]);
    expect([earned(savesOf(updated)), JSON.parse(noteOn('pico', updated.board.files, 'wiring'))]).toEqual([
      EARNED,
      config,
    ]);
  });
});

test('prints a stored error once', async () => {
  const handheld = assembled({ files: { 'brick.error': 'Uncaught Error: boom' } });
  expect(await flash(handheld)).toContain('Uncaught Error: boom');
  expect(storedError(handheld)).toBeUndefined();
});

describe('only what was really lost comes back', () => {
  const released = () => atTitle({ ...withOldProgram(releasedProgram('16x32'), OLD_SAVES), mayThrow: true });

  test.each([
    ['refused', { unwatchablePins: ['A6'] }, undefined],
    ['broken off just before its first write', {}, (text, pull) => (text.includes('enableWatchdog') ? pull() : text)],
  ])('results that are wiped after a flash that was %s stay wiped', async (_, lack, meddle) => {
    const handheld = atTitle({ files: SAVES });
    Object.assign(handheld.board, lack);
    await expect(flash(handheld, { meddle })).rejects.toThrow(/refuses|was lost/);
    handheld.board.unwatchablePins = [];
    handheld.powerCycle();
    handheld.run(TITLE_MS);
    taps(handheld, `${OPEN_BEST} ${WIPE_RESULTS}`);
    expect(bestValues(savesOf(handheld))).toEqual([]);
    expect(await flash(handheld)).not.toContain('Put back');
    expect(bestValues(savesOf(handheld))).toEqual([]);
  });

  test('the saves of a board that was wiped halfway do', async () => {
    const handheld = released();
    const meddle = (text, pull) =>
      text.includes('brick.banks') && text.includes('write') ? (pull(), wipe(handheld)) : text;
    await expect(flash(handheld, { meddle })).rejects.toThrow('was lost');
    expect(await flash(handheld)).toContain('Put back the saves');
    expect(earned(savesOf(handheld))).toBe(OLD_EARNED);
  });

  test("and those that the first release's broken flash has left on the computer", async () => {
    for (const [name, text] of Object.entries({ ...OLD_SAVES, 'flash-unfinished': '' }))
      writeWhole(dataPath('boards', 'pico-fake-0001', name), Buffer.from(text, 'latin1'));
    const handheld = blank();
    await flash(handheld);
    expect(earned(savesOf(handheld))).toBe(OLD_EARNED);
  });

  test('where nobody can be asked, a board that lost its saves between flashes stays empty, and their backup is named', async () => {
    const handheld = released();
    await flash(handheld);
    wipe(handheld);
    const [, path] = /brickfall restore "(.*)"/.exec(await flash(handheld));
    expect([savesOf(handheld).size, earned(readBackup(path))]).toEqual([0, OLD_EARNED]);
  });
});

describe('fails with the cause and what to do', () => {
  test('for a full Storage, and leaves the board as it was', async () => {
    const files = { '.bootcde': '1', photo: 'x'.repeat(50000) };
    const handheld = blank({ board: 'wifi', files });
    await expect(flash(handheld, { program: programFor() })).rejects.toThrow(/Storage is full.*erase the files/);
    expect(handheld.board.files).toEqual(files);
  });

  test.each([
    ['another program keeps data there.*erasePage', (board) => (board.flash.spare[70000] = 7)],
    ['Espruino takes some of it', (board) => (board.binaryEnd = 0x60400)],
    ['Espruino takes some of it', (board) => (board.flash.areas = [])],
    ['it takes no writes', (board) => (board.flash.isSpareDead = true)],
  ])("for a Pico's page of which it says: %s. Nothing has changed", async (cause, spoil) => {
    const handheld = blank({ files: { '.bootcde': 'global.old = true', ...SAVES } });
    spoil(handheld.board);
    const { files } = handheld.board;
    await expect(flash(handheld)).rejects.toThrow(new RegExp(`needs the last 128 KB.*${cause}`));
    expect([handheld.board.files, handheld.board.evaluate('global.old')]).toEqual([files, true]);
  });

  test.each(['pico', 'wifi'])('for a cable pulled amid a write to the %s, and flashing again works', async (board) => {
    const [handheld, program] = [blank({ board, mayThrow: true }), programFor()];
    const meddle = (text, pull) => (isWritingProgram(text) ? (pull(), text.slice(0, 50)) : text);
    await expect(flash(handheld, { meddle, program })).rejects.toThrow('was lost. Check the cable');
    expect(await flash(handheld, { program: STAND_IN })).toContain('the game has started');
  });

  test.each(['pico', 'wifi'])('for bytes that change on the way to the %s', async (board) => {
    const meddle = (text) => (isWritingProgram(text) ? `${text.slice(0, 200)}AAAA${text.slice(204)}` : text);
    await expect(flash(blank({ board }), { meddle, program: programFor() })).rejects.toThrow(
      /the board's checksum of (the program|.bootcde) does not match/,
    );
  });

  test.each([
    ['as it starts', ';throw new Error("early")', 'Uncaught Error: early'],
    ['soon after', ';setTimeout(function(){throw "late"},20)', 'Uncaught late'],
  ])('for a program that throws %s, though the restart drops the port', async (_, code, error) => {
    const handheld = blank({ mayThrow: true });
    // The error and the end of the connection then arrive together.
    const meddle = (text) => (text.includes('load()') ? void (handheld.board.type(text), handheld.run(0)) : text);
    await expect(flash(handheld, { program: programFor() + code, meddle })).rejects.toThrow(`failed: ${error}`);
  });

  test('for a program that restarts the board without a word', async () => {
    const program = `${programFor()};setTimeout(E.reboot,300)`;
    await expect(flash(blank(), { program })).rejects.toThrow(/lost as the game started.*the board has restarted/);
  });

  test('for an empty brickfall.json, which would hide the wiring that the board remembers', async () => {
    const config = join(scratchFolder(), 'brickfall.json');
    writeFileSync(config, '\ufeff\r\n');
    await expect(flashCommand({ port: await serve(blank()), config })).rejects.toThrow(
      'it is empty. Delete it to keep',
    );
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
    [(board) => (board.memory.total = 1500), /too little memory: the game needs \d+ variable blocks and it has 1500/],
    [(board) => (board.unwatchablePins = ['A6']), /refuses to watch drop \(A6\)/],
  ])('for a board that lacks something, which is left running as it was: %#', async (spoil, complaint) => {
    const files = { '.bootcde': 'global.old = true' };
    const handheld = blank({ files });
    spoil(handheld.board);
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
    const onMac = { vendorId: '10c4', serialNumber: '0001', locationId: '14100000' };
    const twins = ['/dev/tty.usbserial-0001', '/dev/tty.SLAB_USBtoUART'].map((path) => ({ ...onMac, path }));
    expect(choosePort(twins)).toBe(twins[0].path);
    expect(() => choosePort([twins[0], { ...twins[1], locationId: '14200000' }])).toThrow('several boards');
    expect(() => choosePort([mouse])).toThrow('no board found');
    expect(() => choosePort([mouse, pico, esp32])).toThrow(
      'several boards are plugged in: COM3, COM4. Choose one with --port',
    );
  });
});

test('the RP2040 takes update after update, each of which leaves the last program as trash', async () => {
  const handheld = blank({ board: 'rp2040', files: SAVES });
  const program = `${STAND_IN};"${'x'.repeat(60000)}"`;
  for (let update = 0; update < 5; update++) await flash(handheld, { program });
  expect([handheld.board.storage.compactions > 0, earned(savesOf(handheld))]).toEqual([true, EARNED]);
  expect(programOf(handheld)).toBe(tokeniseForBoard(program, '2v29'));
});
