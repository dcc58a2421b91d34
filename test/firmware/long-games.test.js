// Games that outlast the room in their bank.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MODE_NAMES } from '../../firmware/core';
import { LAST_REPLAY_KEY, pausedKey, replayKey, tableKey } from '../../firmware/formats/keys';
import { wordsOf } from '../../firmware/formats/words';
import { BUTTONS } from '../../hardware/boards';
import { PowerCut } from '../../sim/board';
import { savesWith } from '../../sim/bot/save-file';
import { decodeReplay, replayOfPausedGame } from '../../tools/stored/replay/bytes';
import { formatBackup, parseBackup } from '../../tools/stored/saves/backup';
import { bankOf, entriesIn } from '../../tools/stored/saves/bank';
import { findSaves } from '../../tools/stored/saves/in-flash';
import { resultsIn, tableAt, tablesIn } from '../../tools/stored/saves/results';
import { isPart } from '../../tools/saves/score-table';
import { expectToReplay, lastReplay } from '../support/games';
import { assembled, atTitle, bundled, inPlay, start, taps, TITLE_MS } from '../support/handheld';
import { linked, Match } from '../support/match';
import { generator } from '../support/programs';
import { linesOn, turnTo } from '../support/reading';
import { fullSaves, nearlyFull, savesOf, settingsIn } from '../support/saves';
import { seeded } from '../support/suite';
import {
  ACCEPT_INITIALS,
  END_GAME,
  OPEN_BEST,
  OPEN_SETTINGS_IN_PAUSE,
  RESULT_TO_TITLE,
  WATCH_REPLAY,
} from '../support/steps';

const ZEN_TABLE = tableKey(0, MODE_NAMES.indexOf('ZEN'));
const PAUSED = pausedKey(10, 20);
const zenSettings = () => savesWith({ mode: 'zen' });
const screenOf = (handheld) => handheld.status().screen;
const inputsOf = (replayBytes) => decodeReplay(replayBytes).inputs.length;
const generationOf = ({ config, board }) => findSaves(config.board, board.files).generation;
const firstPlaceReplays = (saves) => tablesIn(saves).map((table) => resultsIn(saves, table)[0].replayBytes);

/** Zen cannot be lost. Each piece takes eight inputs. */
function playInputs(handheld, inputs, afterPiece = () => {}) {
  for (let piece = 0; piece < inputs / 8; piece++) {
    for (const button of [...new Array(3).fill(piece % 2 ? 'left' : 'right'), 'a', 'drop']) {
      if (screenOf(handheld) !== 'play') handheld.run(2000, () => screenOf(handheld) === 'play');
      handheld.tap(button, 15, 25);
    }
    afterPiece();
  }
  handheld.run(2000, () => screenOf(handheld) === 'play');
}

function switchOffAndOn(handheld) {
  for (const button of [...handheld.pressed]) handheld.set(button, false);
  handheld.powerCycle();
  handheld.run(TITLE_MS);
  start(handheld);
}

/** Every table is full, and the first places' replays take all that a bank of 16 KB allows them. */
function fullOfRecords(bestInZen) {
  const saves = new Map([...zenSettings(), ...fullSaves(728, MODE_NAMES.length)]);
  const table = wordsOf(saves.get(ZEN_TABLE));
  for (let rank = 0; rank < 5; rank++) table[3 * rank] = bestInZen - rank;
  wordsOf(saves.get(replayKey(ZEN_TABLE, 0)))[5] = bestInZen;
  return entriesIn(bankOf(saves, 16384, 16384));
}

describe('with 10 KB of first places', () => {
  test.each(['pico', 'wifi'])(
    'on the %s, a game of 3,072 inputs that is first only at its end is whole',
    async (board) => {
      const trial = inPlay({ saves: zenSettings() });
      playInputs(trial, 3072);
      const saves = fullOfRecords(trial.status().score - 100);
      const handheld = inPlay({ board, ...(board === 'wifi' && (await bundled({ board }))), saves });
      playInputs(handheld, 3072);
      taps(handheld, END_GAME);
      const [{ value, replayBytes }] = resultsIn(savesOf(handheld), tableAt(ZEN_TABLE));
      expect([value, isPart(replayBytes), inputsOf(replayBytes) >= 3072]).toEqual([
        handheld.status().score,
        false,
        true,
      ]);
      expectToReplay(handheld);
    },
  );

  test('a game of any length that does not rank costs none of them, and its checkpoints never stop', () => {
    const saves = fullOfRecords(900000);
    expect(firstPlaceReplays(saves).filter(Boolean)).toHaveLength(14);
    const handheld = inPlay({ saves });
    let mostLostMs = 0;
    playInputs(handheld, 7000, () => {
      const paused = savesOf(handheld).get(PAUSED);
      mostLostMs = Math.max(mostLostMs, handheld.status().ms - (paused ? wordsOf(paused)[7] : 0));
    });
    taps(handheld, END_GAME);
    // That is twenty pieces, which is 160 inputs.
    expect(mostLostMs).toBeLessThanOrEqual(20 * 200);
    expect(firstPlaceReplays(savesOf(handheld))).toEqual(firstPlaceReplays(saves));
  });
});

test('an ESP32 keeps a record of 8,000 inputs whole, through power cuts and beside full saves', async () => {
  const saves = new Map([...zenSettings(), ...fullSaves(2500)]);
  saves.delete(ZEN_TABLE);
  const handheld = inPlay({ ...(await bundled({ board: 'esp32' })), saves });
  for (let spell = 0; spell < 4; spell++) {
    playInputs(handheld, 2200);
    switchOffAndOn(handheld);
  }
  taps(handheld, END_GAME);
  const [{ replayBytes }] = resultsIn(savesOf(handheld), tableAt(ZEN_TABLE));
  expect([isPart(replayBytes), inputsOf(replayBytes) > 8000]).toEqual([false, true]);
  expectToReplay(handheld);
});

test.each([
  [4800, false],
  [5200, true],
  [9000, true],
])('on the Pico, a record of %i inputs is a part: %s, and says so', (inputs, isCut) => {
  const handheld = inPlay({ saves: zenSettings() });
  playInputs(handheld, inputs);
  taps(handheld, END_GAME);
  expect([isPart(lastReplay(handheld)), inputsOf(lastReplay(handheld)) > 1500]).toEqual([isCut, true]);
  expectToReplay(handheld);
  taps(handheld, `${ACCEPT_INITIALS} ${RESULT_TO_TITLE} ${OPEN_BEST} ${WATCH_REPLAY}`);
  expect(linesOn(handheld).startsWith('PART ONLY')).toBe(isCut);
});

test('room is made in play with the clock stopped, and the game goes on after a countdown', () => {
  const handheld = inPlay({ files: nearlyFull('pico', atTitle({ saves: zenSettings() }).board.files, 1280) });
  while (screenOf(handheld) === 'play') taps(handheld, 'left right drop');
  const { ms, screen } = handheld.status();
  expect([screen, generationOf(handheld), wordsOf(savesOf(handheld).get(PAUSED))[7]]).toEqual(['countdown', 2, ms]);
  handheld.run(2000, () => screenOf(handheld) === 'play');
  expect(handheld.status()).toMatchObject({ screen: 'play', ms });
});

test.each([0, 40])(
  'a game that is paused 200 times has a whole replay, with a power cycle after %i',
  async (pauses) => {
    const handheld = inPlay({ ...(await bundled({ board: 'esp32' })), saves: zenSettings() });
    for (let pause = 0; pause < 200; pause++) {
      taps(handheld, 'left right start');
      if (pause === pauses) switchOffAndOn(handheld);
      else start(handheld);
    }
    taps(handheld, END_GAME);
    expect([generationOf(handheld), isPart(lastReplay(handheld))]).toEqual([4, false]);
    expect(inputsOf(lastReplay(handheld))).toBeGreaterThan(800);
    expectToReplay(handheld);
  },
);

test('whatever is held at a cut, and wherever in a write that comes, the replay is whole up to where the game goes on', () => {
  const settings = fc.record({ rules: fc.constantFrom('modern', 'classic'), levelsUp: fc.nat(19) });
  fc.assert(
    fc.property(settings, fc.nat(1e6), (save, seed) => {
      const below = generator(seed);
      const files = nearlyFull('pico', atTitle({ save: { ...save, mode: 'zen' } }).board.files, 1280 + 16 * below(100));
      const handheld = assembled({ files });
      // With so little memory the buffer is as short as can be, and checkpoints also come in the midst of a piece.
      if (below(2)) handheld.board.memory.total -= 900;
      handheld.run(TITLE_MS);
      start(handheld);
      for (let cuts = 0; cuts < 4; cuts++) {
        handheld.board.cutAt = handheld.board.flashOperations + 1 + below(9);
        expect(() => {
          for (let edges = 0; edges < 5000; edges++) {
            const button = BUTTONS[below(7)];
            handheld.set(button, !handheld.pressed.has(button));
            handheld.run(12 + below(below(4) ? 40 : 400));
          }
        }).toThrow(PowerCut);
        switchOffAndOn(handheld);
      }
      taps(handheld, END_GAME);
      expect(isPart(lastReplay(handheld))).toBe(false);
      expectToReplay(handheld);
    }),
    seeded(60),
  );
});

test('the replay of a paused game goes along in a backup, to another board', async () => {
  const first = inPlay({ saves: zenSettings() });
  playInputs(first, 800);
  first.tap('start');
  const saves = parseBackup(Buffer.from(formatBackup(savesOf(first))));
  expect(inputsOf(replayOfPausedGame(saves.get(PAUSED)))).toBe(801);
  const second = inPlay({ ...(await bundled({ board: 'esp32' })), saves });
  playInputs(second, 80);
  taps(second, END_GAME);
  expect([isPart(lastReplay(second)), inputsOf(lastReplay(second))]).toEqual([false, 883]);
  expectToReplay(second);
});

test.each([
  ['pause', `start ${OPEN_SETTINGS_IN_PAUSE}`],
  ['the menu', 'a'],
])('a setting that fills the bank in %s is saved, and its page comes back', (_, presses) => {
  const handheld = atTitle({ files: nearlyFull('pico', atTitle({ saves: zenSettings() }).board.files, 1280) });
  taps(handheld, presses);
  turnTo(handheld, 'DAS');
  while (generationOf(handheld) < 2) handheld.tap('right', 35, 600);
  const choice = [83, 100, 133, 167, 200, 250][settingsIn(savesOf(handheld))[7]];
  expect(linesOn(handheld)).toBe(`DAS ${choice}`);
});

describe('a round of Versus', () => {
  function roundOf(edges, saves) {
    const match = new Match(linked({ saves }), linked({ seed: 50 })).begin();
    const [handheld] = match.sides;
    for (let edge = 0; edge < edges; edge++) {
      handheld.set(edge % 4 < 2 ? 'left' : 'right', edge % 2 === 0);
      match.run(12);
    }
    for (let edge = 0; edge < 100 && screenOf(handheld) === 'play'; edge++) {
      handheld.set('drop', edge % 2 === 0);
      match.run(60);
    }
    match.run(1000);
    return savesOf(handheld);
  }

  function withGames() {
    const handheld = inPlay();
    taps(handheld, `drop ${END_GAME} start start drop start`);
    return savesOf(handheld);
  }

  test('keeps a long replay whole, and leaves the paused game alone', () => {
    const before = withGames();
    const saves = roundOf(3200, before);
    expect(inputsOf(saves.get(LAST_REPLAY_KEY))).toBeGreaterThan(3200);
    expect(saves.get(PAUSED)).toEqual(before.get(PAUSED));
  });

  test('that is too long to keep leaves the last replay alone', () => {
    const before = withGames();
    expect(roundOf(5400, before).get(LAST_REPLAY_KEY)).toEqual(before.get(LAST_REPLAY_KEY));
  });
});
