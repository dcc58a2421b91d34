import { expect } from 'vitest';
import { PowerCut } from '../../sim/board';
import { saveFiles } from '../../sim/bot/save-file';
import { atTitle, inPlay, taps, TITLE_MS } from './handheld';

const OLD = { best: [900], position: { piece: 'T', rows: ['#.#.#.#.#.'], score: 500 } };

/** A save file with no room left for another record. */
function fullFile() {
  const file = saveFiles(OLD)['brick.a'];
  return file.slice(0, 4) + file.slice(4, 284).repeat(7).padEnd(2044, '\xff');
}

const pause = (handheld) => taps(handheld, 'drop start');

export const KINDS_OF_SAVE = [
  { kind: 'the first save', files: () => ({}), act: pause },
  { kind: 'a pause', files: () => saveFiles(OLD), act: pause },
  { kind: 'the change from file A to B', files: () => ({ 'brick.a': fullFile() }), act: pause },
  {
    kind: 'the change from file B to A, over a torn A',
    files: () => ({ 'brick.a': 'BF'.padEnd(2048, '\xff'), 'brick.b': fullFile() }),
    act: pause,
  },
  {
    kind: 'the end of a resumed game',
    files: () =>
      saveFiles({
        ...OLD,
        position: { piece: 'O', score: 1000, rows: ['@@........', '@@........', ...new Array(20).fill('##........')] },
      }),
    act: (handheld) => handheld.tap('drop'),
  },
];

/** What a player finds in these save files: the best result, and the game that Start brings. */
function found(files) {
  const handheld = atTitle({
    files: Object.fromEntries(Object.entries(files).filter(([name]) => /^brick\.[ab]$/.test(name))),
  });
  taps(handheld, 'a drop drop');
  const best = handheld.picture();
  handheld.tap('start');
  return JSON.stringify([best, handheld.picture()]);
}

/** Cuts the power at each flash operation of a save in turn. Every time the old data or the new is left, and saving works again. */
export function sweepPowerCuts(on, { files, act }) {
  const save = (cutAt) => {
    const handheld = inPlay({ ...on, files: files() });
    handheld.board.cutAt = cutAt;
    try {
      act(handheld);
      handheld.run(600);
    } catch (error) {
      if (!(error instanceof PowerCut)) throw error;
    }
    return handheld;
  };
  const whole = save(Infinity);
  const outcomes = [found(files()), found(whole.board.files)];
  expect(outcomes[0]).not.toBe(outcomes[1]);
  expect(whole.board.flashOperations).toBeGreaterThan(0);

  for (let cutAt = 1; cutAt <= whole.board.flashOperations; cutAt++) {
    const handheld = save(cutAt);
    handheld.powerCycle();
    handheld.run(TITLE_MS);
    const left = found(handheld.board.files);
    expect(outcomes, `cut at operation ${cutAt}`).toContain(left);
    handheld.tap('start', 35, 100);
    expect(handheld.picture(), `cut at operation ${cutAt}`).toBe(JSON.parse(left)[1]);
    taps(handheld, 'right start');
    handheld.run(600);
    expect(found(handheld.board.files)).not.toBe(left);
  }
}
