// What is kept when not everything can be, and when.
import { expect, test } from 'vitest';
import { LAST_REPLAY_KEY, RECORD_ORDER_KEY, replayKey, tableKey } from '../../firmware/formats/keys';
import { configWith } from '../../hardware/config';
import { Bot } from '../../sim/bot/bot';
import { ABOUT_TO_END } from '../../sim/bot/save-file';
import { SaveKeeper } from '../../sim/save-keeper';
import { LiveHandheld } from '../../sim/live-handheld';
import { formatBackup } from '../../tools/stored/saves/backup';
import { bankOf, entriesIn } from '../../tools/stored/saves/bank';
import { findSaves } from '../../tools/stored/saves/in-flash';
import { atTitle, inPlay, programFor, start, taps, TITLE_MS, topOut } from '../support/handheld';
import { filesAfter } from '../support/power-cuts';
import { linesOn } from '../support/reading';
import { fullSaves, mostErases, nearlyFull, results, savesOf } from '../support/saves';
import { OPEN_BEST } from '../support/steps';

const replaysIn = (saves) => [...saves.keys()].filter((key) => key >= LAST_REPLAY_KEY).sort((a, b) => a - b);
const keyOf = (table, rank) => replayKey(0x100 + table, rank - 1);

test.each([
  [5000, [keyOf(4, 1), keyOf(9, 1)]],
  [780, [LAST_REPLAY_KEY, ...[0, 1, 4, 5, 8, 9, 12, 13, 16, 17, 20, 21].map((table) => keyOf(table, 1))]],
  [
    680,
    [
      LAST_REPLAY_KEY,
      keyOf(9, 2),
      keyOf(4, 2),
      ...[0, 1, 4, 5, 8, 9, 12, 13, 16, 17, 20, 21].map((table) => keyOf(table, 1)),
    ],
  ],
])(
  'of replays of %i bytes, a move and the computer keep first places, the latest first, then the last game, then the rest',
  (bytes, keys) => {
    const saves = fullSaves(bytes).set(RECORD_ORDER_KEY, Uint8Array.of(9, 4, 255, 255));
    keys.sort((a, b) => a - b);
    expect(replaysIn(entriesIn(bankOf(saves, 16384, 32768)))).toEqual(keys);

    const handheld = atTitle({ files: nearlyFull('pico', filesAfter({ saves }), 320) });
    handheld.tap('start');
    expect([findSaves('pico', handheld.board.files).generation, replaysIn(savesOf(handheld))]).toEqual([2, keys]);
  },
);

test('a record that has just been set keeps its replay, whatever is played afterwards', () => {
  const saves = fullSaves(2500);
  saves.delete(tableKey(0, 0));
  const handheld = inPlay({ saves, seed: 3 });
  const bot = new Bot(handheld);
  while (bot.lines < 3 && bot.playPiece());
  topOut(handheld);
  const [{ replayBytes }] = results(savesOf(handheld));
  for (let game = 0; game < 30; game++) {
    while (handheld.status().screen !== 'play') handheld.tap('start');
    topOut(handheld);
  }
  expect([mostErases(handheld) > 1, results(savesOf(handheld))[0].replayBytes]).toEqual([true, replayBytes]);
  expect(replayBytes).toBeDefined();
});

test('the simulator shows every replay that it has stored, after a power cycle too', () => {
  const saves = fullSaves(3000);
  let shelved = Buffer.from(formatBackup(saves));
  const keeper = new SaveKeeper({ read: () => shelved, write: (text) => (shelved = Buffer.from(text)) });
  const first = new LiveHandheld(configWith(), programFor(), 1, keeper.load());
  first.onSave = (now) => keeper.keep(now);
  first.runTo(TITLE_MS);
  first.handheld.tap('start');
  topOut(first.handheld);
  first.pauseAndSave();
  expect(replaysIn(keeper.load())).toEqual(replaysIn(saves));

  const { handheld } = new LiveHandheld(configWith(), programFor(), 1, keeper.load());
  handheld.run(TITLE_MS);
  taps(handheld, OPEN_BEST);
  for (let rank = 1; rank <= 5; rank++) {
    handheld.tap('a');
    expect([rank, linesOn(handheld) === 'NO DATA', handheld.lit(12, 26)]).toEqual([rank, false, true]);
    taps(handheld, 'b right');
  }
});

test('a game that loses its power goes on from within ten lines or so, and those saves never erase', () => {
  const handheld = inPlay({ files: nearlyFull('pico', filesAfter({}), 4000), seed: 3 });
  const bot = new Bot(handheld);
  const savedAt = [];
  for (let operations = 0; bot.lines < 45 && bot.playPiece(); operations = handheld.board.flashOperations) {
    if (handheld.board.flashOperations > operations) savedAt.push(handheld.status());
  }
  expect(savedAt.map(({ lines }) => Math.floor(lines / 10))).toEqual(expect.arrayContaining([1, 2, 3, 4]));
  expect([savedAt.length < 9, mostErases(handheld)]).toEqual([true, 0]);
  handheld.powerCycle();
  handheld.run(TITLE_MS);
  start(handheld);
  const { score, lines, rows } = savedAt.at(-1);
  expect(handheld.status()).toMatchObject({ screen: 'play', score, lines, rows });
});

test.each([
  ['Start', 'right start', 0x414142],
  ['A', 'right a right a right a', 0x424242],
])('initials that %s has confirmed are safe at once', (_, presses, initials) => {
  const handheld = inPlay({ save: { position: ABOUT_TO_END } });
  handheld.tap('drop', 35, 1500);
  taps(handheld, presses);
  expect(results(savesOf(handheld))[0].initials).toBe(initials);
});

test('and so is a setting, once the menu is left', () => {
  const handheld = atTitle();
  taps(handheld, 'a right b');
  expect(savesOf(handheld).get(1)[0]).toBe(1);
});
