import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { handlingOf } from '../../firmware/core';
import { pausedKey, replayKey, SETTINGS_KEY, tableKey } from '../../firmware/formats/keys';
import { slotAt, tableOf } from '../../firmware/formats/results';
import { optionsIn, readSnapshot, SNAPSHOT_BYTES } from '../../firmware/formats/snapshot';
import { mapFiles } from '../../tools/stored/files';
import { Bot } from '../../sim/bot/bot';
import { ABOUT_TO_END, savesWith } from '../../sim/bot/save-file';
import { parseBackup } from '../../tools/stored/saves/backup';
import { atTitle, bundled, FAKE_OR_RIG, inPlay, start, taps, TITLE_MS, topOut } from '../support/handheld';
import { linesOn } from '../support/reading';
import { bestValues, savesOf, settingsIn } from '../support/saves';
import { seeded } from '../support/suite';
import { END_GAME, NEXT_LEVEL, OPEN_BEST } from '../support/steps';
import { format1Files } from '../support/format-1';

const PAUSED = pausedKey(10, 20);
const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));

function switchOffAndOn(handheld, afterMs = 930) {
  handheld.run(afterMs);
  for (const button of [...handheld.pressed]) handheld.set(button, false);
  handheld.powerCycle();
  handheld.run(TITLE_MS);
}

function switchOffOnceShown(handheld, button) {
  const before = handheld.picture();
  handheld.set(button, true);
  handheld.run(100, () => handheld.picture() !== before);
  switchOffAndOn(handheld, 100);
}

const { name, on, missing } = FAKE_OR_RIG;

test.skipIf(missing)(`on ${name}, a game switched off 100 ms after its pause shows goes on where it stood`, () => {
  const [handheld, twin] = [on, {}].map((where) => inPlay({ ...where, save: { ghost: false } }));
  for (const each of [handheld, twin]) taps(each, 'left drop hold a right drop b down');
  twin.tap('start');
  switchOffOnceShown(handheld, 'start');
  for (const each of [handheld, twin]) each.tap('start', 35, 200);
  for (const each of [handheld, twin]) taps(each, 'hold drop');
  expect(handheld.picture()).toBe(twin.picture());
});

test.skipIf(missing)(`on ${name}, a game switched off 100 ms after its end shows is over, and counts`, () => {
  const handheld = inPlay({ ...on, save: { position: ABOUT_TO_END } });
  switchOffOnceShown(handheld, 'drop');
  expect([savesOf(handheld).has(PAUSED), bestValues(savesOf(handheld))]).toEqual([false, [1000]]);
});

test('a game saved at any moment plays on exactly as one that was only paused', () => {
  const buttons = fc.array(fc.constantFrom('left', 'right', 'a', 'b', 'down', 'drop', 'hold'), {
    minLength: 5,
    maxLength: 25,
  });
  const settings = fc.record({
    rules: fc.constantFrom('modern', 'classic'),
    mode: fc.constantFrom('marathon', 'sprint', 'ultra', 'dig'),
  });
  fc.assert(
    fc.property(settings, buttons, buttons, (save, before, after) => {
      const [handheld, twin] = [inPlay({ save }), inPlay({ save })];
      for (const each of [handheld, twin]) taps(each, [...before, 'start'].join(' '));
      fc.pre(twin.status().screen === 'pause');
      const paused = savesOf(handheld).get(PAUSED).subarray(0, SNAPSHOT_BYTES);
      expect(readSnapshot({}, paused, optionsIn(paused, handlingOf([0, 0, 0])))).toBe(true);
      switchOffAndOn(handheld);
      for (const each of [handheld, twin]) taps(each, ['start', ...after].join(' '));
      expect(handheld.status()).toEqual(twin.status());
    }),
    seeded(40),
  );
});

test('a resumed game is not offered again once it has ended, and its score is kept', () => {
  const handheld = inPlay({
    save: { best: [9000, 8000, 300, 200, 100], position: { piece: 'T', rows: [], score: 5000 } },
  });
  topOut(handheld);
  const { score } = handheld.status();
  switchOffAndOn(handheld);
  taps(handheld, OPEN_BEST);
  for (const result of [9000, 8000, score, 300, 200]) {
    expect(linesOn(handheld).split(' ').at(-1)).toBe(`${result}`);
    handheld.tap('right');
  }
  taps(handheld, 'b b start');
  expect(handheld.status().score).toBe(0);
});

test('settings last', () => {
  const handheld = atTitle();
  taps(handheld, `${NEXT_LEVEL} right`);
  switchOffAndOn(handheld);
  handheld.tap('start');
  expect(handheld.status().level).toBe(3);
});

test.each([
  ['1', () => ({ files: mapFiles(JSON.parse(fixture('saves-1.json')), atob) })],
  ['2, as a board holds it', () => ({ files: mapFiles(JSON.parse(fixture('saves-2.json')), atob) })],
  ['3', () => ({ files: mapFiles(JSON.parse(fixture('saves-3.json')), atob) })],
  ['2, as a backup', () => ({ saves: parseBackup(fixture('backup-2.json')) })],
])('a save of format %s opens whole', (format, contents) => {
  const handheld = atTitle(contents());
  switchOffAndOn(handheld);
  taps(handheld, format === '1' ? OPEN_BEST : `${OPEN_BEST} right`);
  expect(linesOn(handheld)).toMatch(/ 718$/);
  taps(handheld, 'b b start');
  expect(handheld.status()).toMatchObject({ score: 1162, lines: 5, level: 1 });
  expect(handheld.board.files).not.toHaveProperty(['brick.a']);
});

test('modes, settings and fields that this build does not know are kept', () => {
  const saves = savesWith({ best: [900] });
  const longer = (key, more) => saves.set(key, Uint8Array.of(...saves.get(key), ...more));
  longer(SETTINGS_KEY, [255, 255, 255, 255, 1, 2, 3, 4]);
  longer(tableKey(0, 0), [5, 6, 7, 8]);
  saves.set(tableKey(1, 9), new Uint8Array(60).fill(1)).set(77, Uint8Array.of(9, 9, 9, 9));
  const handheld = atTitle({ saves });
  taps(handheld, `${NEXT_LEVEL} start`);
  topOut(handheld);
  const after = savesOf(handheld);
  expect([settingsIn(after)[2], settingsIn(after).slice(16), bestValues(after).length]).toEqual([1, [1, 2, 3, 4], 2]);
  expect([...after.get(tableKey(0, 0)).subarray(60)]).toEqual([5, 6, 7, 8]);
  for (const key of [tableKey(1, 9), 77]) expect(after.get(key)).toEqual(saves.get(key));
});

test('a piece below the floor is ignored, and the rest of the saves is not', () => {
  const saves = savesWith({ best: [900], position: { piece: 'T', rows: [], score: 77 } });
  saves.get(PAUSED)[13] = 40;
  const handheld = inPlay({ saves });
  expect([handheld.status().score, bestValues(savesOf(handheld))]).toEqual([0, [900]]);
});

test('no entry with a sound checksum stops the game, whatever it holds', () => {
  const good = savesWith({ mode: 'dig', best: [900], position: { piece: 'T', rows: ['####.#####'], score: 77 } });
  const faults = fc.array(fc.tuple(fc.nat(99), fc.oneof(fc.nat(40), fc.nat(255))), { minLength: 1, maxLength: 3 });
  const key = fc.constantFrom(...good.keys(), PAUSED, PAUSED);
  fc.assert(
    fc.property(key, faults, fc.constantFrom(100, 100, 100, 100, 4, 56), (spoiled, changes, length) => {
      const value = good.get(spoiled).slice(0, length);
      for (const [at, byte] of changes) value[at % value.length] = byte;
      const handheld = atTitle({ saves: new Map(good).set(spoiled, value) });
      start(handheld);
      taps(handheld, 'left a hold down start left left left');
      start(handheld);
      taps(handheld, 'drop drop');
      if (handheld.status().screen === 'play') taps(handheld, END_GAME);
      expect([handheld.status().screen, handheld.board.errors]).toEqual(['over', []]);
      handheld.powerCycle();
      handheld.run(TITLE_MS);
      taps(handheld, `${OPEN_BEST} right right`);
    }),
    seeded(150),
  );
});

test('nor does any replay, when the title plays it', () => {
  const played = inPlay({ save: { position: { piece: 'T', rows: ['####.#####'], score: 77 } } });
  taps(played, `left a drop hold ${END_GAME}`);
  const good = savesOf(played);
  const key = replayKey(tableKey(0, 0), slotAt(tableOf(good.get(tableKey(0, 0)), false), 1));
  const faults = fc.array(fc.tuple(fc.nat(good.get(key).length - 1), fc.oneof(fc.nat(40), fc.nat(254))), {
    maxLength: 4,
  });
  fc.assert(
    fc.property(faults, fc.boolean(), (changes, isFromSeed) => {
      const replayBytes = good.get(key).slice();
      if (isFromSeed) replayBytes.fill(0, 32, 148);
      for (const [at, byte] of changes) replayBytes[at] = byte;
      const handheld = atTitle({ saves: new Map(good).set(key, replayBytes) });
      handheld.run(16000);
      handheld.tap('start');
      expect([handheld.status().screen, handheld.board.errors]).toEqual(['play', []]);
    }),
    seeded(60),
  );
});

test('damaged or unknown data never stops the boot, or saving', () => {
  const good = format1Files({ position: { piece: 'T', rows: [] } })['brick.a'];
  const byte = fc.nat(255).map((code) => String.fromCharCode(code));
  const spoiled = fc
    .tuple(fc.integer({ min: 3, max: 300 }), byte)
    .map(([at, wrong]) => good.slice(0, at) + wrong + good.slice(at + 1));
  const junk = fc.string({ unit: byte, minLength: 1, maxLength: 2044, size: 'max' });
  fc.assert(
    fc.property(
      fc.oneof(
        spoiled,
        junk,
        fc.constant(''),
        junk.map((text) => `BF\x02\0\x01\0\0\0\xfe${'\xff'.repeat(7)}${text}`),
        junk.map((text) => `BF\x01\x00${text}`.padEnd(2048, '\0')),
      ),
      fc.constantFrom('brick.a', 'brick.c', 'brick.wait', 'brick.banks'),
      (file, name) => {
        const handheld = inPlay({ files: { [name]: name === 'brick.banks' ? `\x04\0\0\0${file}` : file } });
        taps(handheld, 'drop start');
        const { score } = handheld.status();
        switchOffAndOn(handheld);
        handheld.tap('start');
        expect(handheld.status()).toMatchObject({ screen: 'play', score });
      },
    ),
    seeded(80),
  );
});

test('data from a newer version is left alone, and the title says so', () => {
  const handheld = atTitle({
    files: { 'brick.banks': `\x04\0\0\0BF\x05\0\x01\0\0\0\xfe${'\xff'.repeat(7)}whatever it holds` },
  });
  expect(linesOn(handheld)).toBe('SAVE TOO NEW');
  taps(handheld, 'start drop start start');
  topOut(handheld);
  expect(handheld.board.flashOperations).toBe(0);
});

test('each size of well keeps a paused game of its own', async () => {
  const narrow = await bundled({ layout: '8x32' });
  const handheld = inPlay({ ...narrow, save: { position: { piece: 'T', rows: [], score: 77 } } });
  expect(handheld.status().score).toBe(0);
  taps(handheld, 'drop start');
  const saves = savesOf(handheld);
  expect([inPlay({ saves }), inPlay({ ...narrow, saves })].map((each) => each.status().score)).toEqual([
    77,
    handheld.status().score,
  ]);
});

test('nothing is written in the first nine lines, even when a change was made just before', () => {
  const handheld = atTitle();
  taps(handheld, `${NEXT_LEVEL} start`);
  const { flashOperations } = handheld.board;
  const bot = new Bot(handheld);
  while (bot.pieces < 20 && bot.playPiece());
  expect([bot.pieces, handheld.board.flashOperations]).toEqual([20, flashOperations]);
});
