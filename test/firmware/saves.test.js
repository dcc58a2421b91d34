import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Bot } from '../../sim/bot/bot';
import { saveFiles } from '../../sim/bot/save-file';
import { mapFiles } from '../../sim/session';
import {
  atTitle,
  BACK_ENDS,
  bundled,
  flashedFor,
  inPlay,
  taps,
  TITLE_MS,
  topOut,
  programFor,
} from '../support/handheld';
import { KINDS_OF_SAVE, sweepPowerCuts } from '../support/power-cuts';
import { reads } from '../support/reading';

function switchOffAndOn(handheld) {
  handheld.run(930);
  handheld.powerCycle();
  handheld.run(TITLE_MS);
}

for (const { name, on, missing } of BACK_ENDS) {
  test.skipIf(missing)(`on ${name}, a game switched off within 1 s of pausing goes on where it stood`, () => {
    const [handheld, twin] = [inPlay(on), inPlay()];
    for (const each of [handheld, twin]) taps(each, 'left drop hold a right drop b down start');
    switchOffAndOn(handheld);
    for (const each of [handheld, twin]) taps(each, 'start hold drop');
    expect(handheld.picture()).toBe(twin.picture());
  });
}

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
      switchOffAndOn(handheld);
      for (const each of [handheld, twin]) taps(each, ['start', ...after].join(' '));
      expect(handheld.status()).toEqual(twin.status());
    }),
    { seed: 2026, numRuns: 40 },
  );
});

test('a resumed game is not offered again once it has ended, and its score is kept', () => {
  const handheld = inPlay({
    save: { best: [9000, 8000, 300, 200, 100], position: { piece: 'T', rows: [], score: 5000 } },
  });
  topOut(handheld);
  const { score } = handheld.status();
  switchOffAndOn(handheld);
  taps(handheld, 'a drop drop');
  for (const result of [9000, 8000, score, 300, 200]) {
    expect(reads(handheld, 17, `${result}`, 0), `${result}`).toBe(true);
    handheld.tap('right');
  }
  handheld.tap('start');
  expect(handheld.status().score).toBe(0);
});

test('settings last', () => {
  const handheld = atTitle();
  taps(handheld, 'a down down right right');
  switchOffAndOn(handheld);
  handheld.tap('start');
  expect(handheld.status().level).toBe(3);
});

test('a file of format 1 opens whole', () => {
  const files = mapFiles(JSON.parse(readFileSync(new URL('../fixtures/saves-1.json', import.meta.url), 'utf8')), atob);
  const handheld = atTitle({ files });
  taps(handheld, 'a drop drop');
  expect(reads(handheld, 17, '718', 0)).toBe(true);
  handheld.tap('start');
  expect(handheld.status()).toMatchObject({ score: 1162, lines: 5, level: 1 });
});

test.each(KINDS_OF_SAVE)('power lost at any operation of $kind leaves the old data or the new', (kind) => {
  sweepPowerCuts({}, kind);
});

test('damaged or unknown data never stops the boot, or saving', () => {
  const good = saveFiles({ position: { piece: 'T', rows: [] } })['brick.a'];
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
        junk.map((text) => `BF\x01\x00${text}`.padEnd(2048, '\0')),
      ),
      (file) => {
        const handheld = inPlay({ files: { 'brick.a': file } });
        taps(handheld, 'drop start');
        const { score } = handheld.status();
        switchOffAndOn(handheld);
        handheld.tap('start');
        expect(handheld.status()).toMatchObject({ screen: 'play', score });
      },
    ),
    { seed: 2026, numRuns: 80 },
  );
});

test('data from a newer version is left alone, and the title says so', () => {
  const handheld = atTitle({ files: { 'brick.b': 'BF\x02whatever it holds' } });
  expect(reads(handheld, 13, 'NEWER')).toBe(true);
  taps(handheld, 'start drop start start');
  topOut(handheld);
  expect(handheld.board.flashOperations).toBe(0);
});

test('a game paused on another layout is not offered', async () => {
  const handheld = inPlay({
    ...(await bundled({ layout: '8x32' })),
    save: { position: { piece: 'T', rows: [], score: 77 } },
  });
  expect(handheld.status().score).toBe(0);
});

test('a full Storage is shown, and the game goes on', () => {
  const handheld = inPlay({ storageBytes: programFor().length + 1000 });
  taps(handheld, 'drop start');
  expect(reads(handheld, 1, 'STORAGE FULL')).toBe(true);
  taps(handheld, 'start drop');
  expect(handheld.status().screen).toBe('play');
});

test('nothing is written while a piece falls, even when a change was made just before', () => {
  const handheld = atTitle();
  taps(handheld, 'a right start');
  const { flashOperations } = handheld.board;
  const bot = new Bot(handheld);
  while (bot.pieces < 30 && bot.playPiece());
  expect([bot.pieces, handheld.board.flashOperations]).toEqual([30, flashOperations]);
});

test("in the Pico's 48 KB, compaction is rare, and comes only as play goes on", () => {
  const handheld = inPlay({ program: flashedFor() });
  const { storage } = handheld.board;
  for (let pause = 0; pause < 600; pause++) {
    const { compactions } = storage;
    handheld.tap('start', 12, 600);
    expect(storage.compactions).toBe(compactions);
    handheld.tap('start', 12, 12);
  }
  expect(storage.compactions).toBe(3);
  taps(handheld, 'drop start');
  const { score } = handheld.status();
  switchOffAndOn(handheld);
  handheld.tap('start');
  expect(handheld.status().score).toBe(score);
});
