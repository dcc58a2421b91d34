import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BUTTONS } from '../../hardware/boards';
import { configWith } from '../../hardware/config';
import { savesWith } from '../../sim/bot/save-file';
import { formatReplay, parseReplay } from '../../tools/stored/replay/file';
import { configFor, Playback } from '../../sim/playback';
import { LiveHandheld } from '../../sim/live-handheld';
import { bundled, programFor } from '../support/handheld';
import { releasedProgram } from '../support/released';
import { seeded } from '../support/suite';

const TEXTS = Object.fromEntries(
  [1, 2].map((version) => [
    version,
    readFileSync(new URL(`../fixtures/replay-${version}.json`, import.meta.url), 'utf8'),
  ]),
);
const changed = (version, change) => Buffer.from(JSON.stringify({ ...JSON.parse(TEXTS[version]), ...change }));
const sessionWith = (save, program = programFor(), config = configWith()) =>
  new LiveHandheld(config, program, 2 ** 32 - 1, savesWith(save));

function played(bytes, program = programFor()) {
  const replay = parseReplay(bytes);
  const config = configFor(replay, configWith());
  const playback = new Playback(replay, config, replay.version === 1 ? releasedProgram(replay.layout) : program);
  playback.runTo(Infinity);
  expect(playback.handheld.board.errors).toEqual([]);
  return playback;
}

function expectToReplay(session, program) {
  const playback = played(Buffer.from(formatReplay(session.recording)), program);
  const { score, lines, level, rows } = session.handheld.status();
  expect([playback.handheld.status(), playback.mismatch]).toMatchObject([{ score, lines, level, rows }, '']);
}

test.each([
  [1, { score: 1162, lines: 5, level: 1 }],
  [2, { score: 1289, lines: 4, level: 1, screen: 'over' }],
])('a replay of format %i ends as it did, also after Notepad or being saved again', (version, end) => {
  const text = TEXTS[version];
  const forms = [text, formatReplay(parseReplay(Buffer.from(text)))].map((form) => Buffer.from(form));
  for (const bytes of [...forms, Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le')]) {
    expect(played(bytes).handheld.status()).toMatchObject(end);
  }
});

test('a game that is saved at any moment replays to that moment', () => {
  const steps = fc.array(fc.tuple(fc.constantFrom(...BUTTONS), fc.constantFrom(0, 3.7, 17, 50, 333, 4500)), {
    minLength: 5,
    maxLength: 60,
  });
  const settings = fc.record({
    rules: fc.constantFrom('modern', 'classic'),
    mode: fc.constantFrom('marathon', 'sprint', 'ultra', 'dig'),
    levelsUp: fc.nat(19),
    position: fc.constantFrom(undefined, { piece: 'T', rows: ['####.#####'], score: 77 }),
  });
  fc.assert(
    fc.property(settings, steps, fc.boolean(), (save, presses, bouncing) => {
      const session = sessionWith(save);
      session.handheld.bouncing = bouncing;
      session.runTo(100);
      session.tap('start');
      for (const [button, ms] of presses) {
        session.runTo(session.ms + ms);
        session.set(button, !session.handheld.pressed.has(button));
      }
      session.runTo(session.ms + 1);
      expectToReplay(session);
    }),
    seeded(60),
  );
});

test("a game that is longer than the handheld's tape is recorded whole", () => {
  const session = sessionWith({});
  for (let tap = 0; tap < 2000; tap++) {
    session.runTo(session.ms + 24);
    session.tap(tap ? ['left', 'right'][tap % 2] : 'start');
  }
  expect(session.recording.inputs.length).toBeGreaterThan(3900);
  expectToReplay(session);
});

test('a replay brings its own well', async () => {
  const { config, program } = await bundled({ layout: '8x16' });
  const session = sessionWith({}, program, config);
  for (const button of ['start', 'left', 'drop']) [session.runTo(session.ms + 50), session.tap(button)];
  session.runTo(500);
  expectToReplay(session, program);
});

test('a replay that does not end as it says is told', () => {
  expect(played(changed(2, { seed: 5 })).mismatch).toMatch(/recorded with score 1289, 4 lines and level 1, but here/);
});

const OPTIONS = JSON.parse(TEXTS[2]).options;

test.each([
  [1, { format: 'photo' }, 'not a Brickfall replay'],
  [1, { version: 4 }, 'is of version 4, and needs a newer Brickfall'],
  [1, { seed: -1 }, 'seed: must be at least 0'],
  [1, { layout: '9x9' }, 'layout: must be one of 16x32'],
  [1, { saves: { '.bootcde': 'AAAA' } }, 'saves: has the wrong form'],
  [1, { durationMs: 1e12 }, 'durationMs: is past the limit of 24 hours'],
  [1, { edges: [[5, 'jump', 1]] }, 'edges[0][1]: must be one of left'],
  [1, { edges: [5, 4].map((ms) => [ms, 'a', 1]) }, 'edges[1] is earlier than the edge before it'],
  [1, { durationMs: 1, edges: [[5, 'a', 1]] }, 'edges[0] comes after durationMs'],
  [2, { seed: undefined }, 'needs a seed or a snapshot'],
  [2, { seed: undefined, snapshot: 'AAAA' }, 'snapshot: no game'],
  [2, { options: { ...OPTIONS, repeatMs: 256 } }, 'options.repeatMs: must be at most 255'],
  [2, { inputs: [[5, 'repeatMs', -1]] }, 'inputs[0][2]: must be at least 0'],
  [2, { options: { ...OPTIONS, level: 0 } }, 'options.level: must be at least 1'],
  [2, { options: { ...OPTIONS, wellWidth: 30 } }, 'no layout has a well of 30 by 20'],
  [2, { result: undefined }, 'result: is missing'],
  [2, { inputs: [5, 4].map((ms) => [ms, 'left']) }, 'inputs[1] is earlier'],
  [2, { inputs: [[9999, 'left']] }, 'inputs[0] comes after result.ms'],
])('a replay of format %i with %j is refused with its cause', (version, change, cause) => {
  expect(() => parseReplay(changed(version, change))).toThrow(cause);
});

test.each([
  ['nothing', '', 'it is empty'],
  ['a picture', '\x89PNG\r\n\x1a\n', 'this is not a Brickfall replay'],
  ['half a replay', TEXTS[2].slice(0, 500), 'this replay is cut short, or damaged'],
  ['deep nesting', `{"format":"brickfall-replay","edges":${'['.repeat(1e6)}`, 'nested far deeper'],
  ['two million faults', `${changed(1, { edges: new Array(2e6).fill(0) })}`, /^edges\[0\]: has the wrong form$/],
])('%s is refused in plain words', (_, text, cause) => {
  expect(() => parseReplay(Buffer.from(text, 'latin1'))).toThrow(cause);
});

test.each([
  [2, 'over'],
  [3, 'play'],
])('a line cleared above the well in a replay of version %i leads to the screen "%s"', (version, screen) => {
  const session = sessionWith({ position: { piece: 'I', rows: ['######@@@@', ...new Array(20).fill('.#########')] } });
  for (const button of ['start', 'drop']) {
    session.runTo(session.ms + 200);
    session.tap(button);
  }
  session.runTo(session.ms + 100);
  const playback = played(Buffer.from(formatReplay({ ...session.recording, version })));
  expect([playback.handheld.status().screen, playback.mismatch]).toEqual([screen, '']);
});

test.each([
  [[[0, 'garbage', 255]], 'inputs[0]'],
  [new Array(5000).fill([0, 'garbage', 12]), 'inputs[4]'],
])('more garbage than a match could bring is refused', (inputs, place) => {
  expect(() => parseReplay(changed(2, { inputs }))).toThrow(`${place} is more garbage than any match could bring`);
});

test('a replay of version 3 ends with its result', () => {
  const playback = played(readFileSync(new URL('../fixtures/replay-3.json', import.meta.url)));
  expect([playback.mismatch, playback.handheld.status().screen]).toEqual(['', 'over']);
});
