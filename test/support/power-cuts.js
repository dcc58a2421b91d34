import { expect } from 'vitest';
import { PowerCut } from '../../sim/board';
import { ABOUT_TO_END, saveFiles } from '../../sim/bot/save-file';
import { savesOn } from '../../stored/saves/in-flash';
import { assembled, rig, taps } from './handheld';
import { earned, nearlyFull, roomOf, savesOf } from './saves';

const OLD = { best: [900], brightness: 1, position: { piece: 'T', rows: ['#.#.#.#.#.'], score: 500 } };
/** Long enough for an erase. */
const SETTLE_MS = 6000;

/** Until the board has done what it is busy with. A rig takes seconds over every second. */
function settle(handheld) {
  handheld.run(150);
  handheld.run(SETTLE_MS, () => handheld.board.asleep ?? true);
}

/** The board's files once it has been switched on with these, and `act` is done. */
export function filesAfter(on, files, act = () => {}) {
  const handheld = assembled({ ...on, ...roomOf(on), files });
  settle(handheld);
  act(handheld);
  return handheld.board.files;
}

const goOn = (handheld) => [handheld.tap('start'), settle(handheld)];

/** Where there are two banks, the other has been used as well, so the next move must erase. */
function fullOf(on, save, leftBytes = 320) {
  const once = nearlyFull(on.board, filesAfter(on, saveFiles(save)), 320);
  return nearlyFull(on.board, filesAfter(on, once, goOn), leftBytes);
}

const pause = (handheld) => {
  handheld.tap('start', 35, 200);
  taps(handheld, 'drop start');
};

export const KINDS_OF_SAVE = [
  { kind: 'a pause', files: (on) => filesAfter(on, saveFiles(OLD)), act: pause },
  {
    kind: 'the end of a resumed game',
    files: (on) => filesAfter(on, saveFiles({ ...OLD, position: ABOUT_TO_END })),
    act: (handheld) => [handheld.tap('start', 35, 200), handheld.tap('drop')],
  },
  {
    kind: 'the migration from format 1',
    files: () => saveFiles(OLD),
    act: () => {},
    changesNothing: true,
    makesFile: true,
  },
  { kind: 'an erase before play', files: (on) => fullOf(on, OLD), act: goOn, changesNothing: true, erases: true },
  {
    kind: 'an erase as it falls asleep',
    files: (on) => fullOf(on, OLD, 1024),
    act: (handheld) => handheld.run(60000),
    changesNothing: true,
    erases: true,
  },
];

/** The zeros with which `nearlyFull` fills a bank go only by an erase. */
const filling = (files) => Object.values(files).join('').split('\0'.repeat(4096)).length;

/**
 * Cuts the power at each flash operation in turn. Every time the program is whole, the old saves or the new are left,
 * and saving works again. Only where the Pico's rig makes a file may one cut, in its header's first word, have Espruino
 * erase the program at the next boot: see docs/saves.md.
 */
export function sweepPowerCuts(on, { files: filesFor, act, changesNothing, erases, makesFile }) {
  const files = filesFor(on);
  const play = (cutAt) => {
    const handheld = assembled({ ...on, ...roomOf(on), files });
    const program = handheld.board.files['.bootcde'];
    handheld.board.cutAt = cutAt;
    try {
      settle(handheld);
      act(handheld);
      settle(handheld);
    } catch (error) {
      if (!(error instanceof PowerCut)) throw error;
    }
    expect(handheld.board.files['.bootcde'] === program, `the program, after a cut at ${cutAt}`).toBe(true);
    return handheld;
  };
  const whole = play(Infinity);
  const outcomes = [earned(savesOn(on.board, files)), earned(savesOf(whole))];
  expect(outcomes[0] === outcomes[1]).toBe(Boolean(changesNothing));
  expect(whole.board.flashOperations).toBeGreaterThan(0);
  if (erases) expect(filling(whole.board.files)).toBeLessThan(filling(files));

  const cutsThatCostProgram = [];
  for (let cutAt = 1; cutAt <= whole.board.flashOperations; cutAt++) {
    const handheld = play(cutAt);
    for (const button of [...handheld.pressed]) handheld.set(button, false);
    handheld.powerCycle();
    settle(handheld);
    const left = earned(savesOf(handheld));
    expect(outcomes, `cut at operation ${cutAt}`).toContain(left);
    if (!handheld.board.files['.bootcde']) {
      cutsThatCostProgram.push(cutAt);
      continue;
    }
    taps(handheld, 'a right');
    handheld.run(500);
    settle(handheld);
    const [before, after] = [left, earned(savesOf(handheld))].map((text) => text.split('\n'));
    expect(after[1], `the settings, after a cut at ${cutAt}`).not.toBe(before[1]);
    expect(after.slice(2), `the rest, after a cut at ${cutAt}`).toEqual(before.slice(2));
  }
  const allowed = makesFile && on.backEnd === rig && on.board === 'pico' ? 1 : 0;
  expect(cutsThatCostProgram.slice(allowed)).toEqual([]);
  return whole.board.flashOperations;
}
