import { expect } from 'vitest';
import { PowerCut } from '../../sim/board';
import { ABOUT_TO_END, saveFiles } from '../../sim/bot/save-file';
import { programOn } from '../../sim/installed';
import { findSaves, savesOn } from '../../tools/stored/saves/in-flash';
import { assembled, taps } from './handheld';
import { earned, nearlyFull, savesOf } from './saves';

const OLD = { best: [900], brightness: 1, position: { piece: 'T', rows: ['#.#.#.#.#.'], score: 500 } };
const ABOUT_TO_CLEAR = { piece: 'I', turns: 1, lines: 8, rows: new Array(4).fill('#########@') };
/** Long enough for an erase. */
const SETTLE_MS = 6000;

/** Until the board has done what it is busy with. A rig takes seconds over every second. */
function settle(handheld) {
  handheld.run(150);
  handheld.run(SETTLE_MS, () => handheld.board.asleep ?? true);
}

/** The board's files once it has been switched on with these, and `act` is done. */
export function filesAfter(on, files = {}, act = () => {}) {
  const handheld = assembled({ ...on, files });
  settle(handheld);
  act(handheld);
  return handheld.board.files;
}

const resumePlay = (handheld) => [handheld.tap('start'), settle(handheld)];
const drop = (handheld) => [handheld.tap('start', 35, 200), handheld.tap('drop'), settle(handheld)];

/** The other bank has been used as well, and there is a replay to take along. */
function fullOf(on, save, leftBytes) {
  const endAndPause = (handheld) => [
    drop(handheld),
    handheld.run(900),
    taps(handheld, 'start start'),
    resumePlay(handheld),
  ];
  const played = filesAfter(on, saveFiles({ ...save, position: ABOUT_TO_END }), endAndPause);
  return nearlyFull(on.board, filesAfter(on, nearlyFull(on.board, played, 320), resumePlay), leftBytes);
}

const pause = (handheld) => {
  handheld.tap('start', 35, 200);
  taps(handheld, 'drop start');
};

export const KINDS_OF_SAVE = [
  { kind: 'a pause', files: (on) => filesAfter(on, saveFiles(OLD)), act: pause },
  { kind: 'a checkpoint', files: (on) => filesAfter(on, saveFiles({ ...OLD, position: ABOUT_TO_CLEAR })), act: drop },
  {
    kind: 'the end of a resumed game',
    files: (on) => filesAfter(on, saveFiles({ ...OLD, position: ABOUT_TO_END })),
    act: drop,
  },
  { kind: 'a compaction before play', files: (on) => fullOf(on, OLD, 320), act: resumePlay, moves: true },
];

/** Cuts the power at each flash operation in turn. Every time the old saves or the new are left, and saving works again. */
export function sweepPowerCuts(on, { files: filesFor, act, moves = false }, mostCuts = Infinity) {
  const files = filesFor(on);
  const play = (cutAt) => {
    const handheld = assembled({ ...on, files });
    const program = programOn(on.board, handheld.board.files);
    handheld.board.cutAt = cutAt;
    try {
      settle(handheld);
      act(handheld);
      settle(handheld);
    } catch (error) {
      if (!(error instanceof PowerCut)) throw error;
    }
    expect(programOn(on.board, handheld.board.files) === program, `the program, after a cut at ${cutAt}`).toBe(true);
    return handheld;
  };
  const whole = play(Infinity);
  const before = findSaves(on.board, files);
  const outcomes = [earned(before.saves), earned(savesOf(whole))];
  expect(outcomes[0] === outcomes[1]).toBe(moves);
  expect(findSaves(on.board, whole.board.files).generation).toBe(before.generation + Number(moves));
  if (moves) expect([...before.saves.keys()]).toContain(0x8000);

  // The cuts are counted back from the last operation, as that is the one that makes a save count.
  const step = Math.ceil(whole.board.flashOperations / mostCuts) || 1;
  for (let cutAt = whole.board.flashOperations; cutAt > 0; cutAt -= step) {
    const handheld = play(cutAt);
    for (const button of [...handheld.pressed]) handheld.set(button, false);
    handheld.powerCycle();
    settle(handheld);
    const left = earned(savesOf(handheld));
    expect(outcomes, `cut at operation ${cutAt}`).toContain(left);
    if (moves) expect(savesOf(handheld), `the replays, after a cut at ${cutAt}`).toEqual(savesOn(on.board, files));
    taps(handheld, 'a right');
    handheld.run(500);
    settle(handheld);
    const [earlier, after] = [left, earned(savesOf(handheld))].map((text) => text.split('\n'));
    expect(after[1], `the settings, after a cut at ${cutAt}`).not.toBe(earlier[1]);
    expect(after.slice(2), `the rest, after a cut at ${cutAt}`).toEqual(earlier.slice(2));
  }
  return whole.board.flashOperations;
}
