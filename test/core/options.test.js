// Instant handling, changes of handling, and the modes that bend the rules.
import { describe, expect, test } from 'vitest';
import { handlingInput, GameEvent, Input, isOver, Phase } from '../../firmware/core';
import { readSnapshot, SNAPSHOT_BYTES } from '../../firmware/formats/snapshot';
import { newCheckpointHeader } from '../../firmware/formats/checkpoint';
import { Player } from '../support/core';

const [REPEAT, SOFT_DROP] = [1, 2];
const FOUR_LINES = [...new Array(4).fill('#########@'), '.#########'];

test('an instant repeat goes to the wall after the delay, as one move, and stays there through a turn', () => {
  const player = new Player();
  player.place('I', 0, ['......@@@@']);
  player.apply(handlingInput(REPEAT, 0));
  player.push('left');
  player.wait(166);
  expect(player.picture(1)).toEqual(['.....@@@@.']);
  player.wait(1);
  expect([player.picture(1), player.game.restartsLeft]).toEqual([['@@@@......'], 13]);
  player.tap('a');
  player.wait(17);
  expect(player.picture(1)).toEqual(['@.........']);
});

test('an instant soft drop goes to the ground at once, scores a point a row, and does not lock', () => {
  const player = new Player();
  player.place('O', 0, []);
  player.apply(handlingInput(SOFT_DROP, 0));
  player.push('down');
  expect([player.picture(1), player.game.score]).toEqual([['....@@....'], 20]);
});

test('Classic keeps its own handling', () => {
  const player = new Player({ rules: 'classic' });
  const { handling } = player.game;
  player.apply(handlingInput(REPEAT, 0));
  expect(player.game.handling).toEqual(handling);
});

describe.each(['modern', 'classic'])('under %s rules', (rules) => {
  test('Marathon 150 is done at its 150th line', () => {
    const player = new Player({ rules, mode: 'marathon-150' });
    expect(player.game.remaining).toBe(150);
    player.place('I', 1, FOUR_LINES, { lines: 146, remaining: 4 });
    player.tap('drop');
    expect([player.game.phase, player.game.lines]).toEqual([Phase.Finished, 150]);
  });

  test('Zen stays at its level, also when it is restored', () => {
    const player = new Player({ rules, mode: 'zen', levelsUp: 2 });
    const { level } = player.game;
    player.place('I', 1, FOUR_LINES, { lines: 98 });
    player.tap('drop');
    expect([player.game.level, player.game.lines, player.events & GameEvent.LevelUp]).toEqual([level, 102, 0]);
  });

  test('Zen empties the well in place of ending, and ends only when it is given up', () => {
    const player = new Player({ rules, mode: 'zen' });
    while (!(player.events & GameEvent.StackChanged)) {
      player.tap('drop');
      if (player.game.phase === Phase.Waiting) player.advance(player.deadline);
    }
    expect([isOver(player.game), player.picture(20).join('').includes('#')]).toEqual([false, false]);
    player.tap('drop');
    expect(player.picture(1)[0]).toContain('#');
    player.apply(Input.GiveUp);
    expect(isOver(player.game)).toBe(true);
  });
});

test('Zen also empties the well after a lock wholly above it', () => {
  const player = new Player({ mode: 'zen' });
  player.place('O', 0, ['@@........', '@@........', ...new Array(20).fill('##........')]);
  player.tap('drop');
  expect([player.game.phase, player.picture(22).join('').includes('#')]).toEqual([Phase.Falling, false]);
});

test.each([
  [false, Phase.Falling],
  [true, Phase.ToppedOut],
])('a line cleared above the well ends only the game of an old replay (%s)', (endsAboveWell, phase) => {
  const player = new Player();
  player.game.options.endsAboveWell = endsAboveWell;
  player.place('I', 0, ['######@@@@', ...new Array(20).fill('.#########')]);
  player.tap('drop');
  expect([player.game.lines, player.game.phase]).toEqual([1, phase]);
});

describe('Survival', () => {
  const dealtBy = (seconds) => {
    const player = new Player({ mode: 'survival' });
    player.place('O', 0, [], { now: 1000 * seconds, stepAt: 1000 * seconds });
    player.tap('drop');
    return player;
  };

  test('deals garbage ever faster', () => {
    expect([0, 60, 120, 180].map((seconds) => dealtBy(seconds).game.waitingRows.length)).toEqual([0, 11, 26, 47]);
  });

  test('raises it at the next lock, and keeps what waits through a pause', () => {
    const player = dealtBy(60);
    player.tap('drop');
    const { game } = player;
    const restored = {};
    readSnapshot(restored, newCheckpointHeader(game).subarray(0, SNAPSHOT_BYTES), game.options);
    expect([game.floor - game.stackTop > 8, game.waitingRows.length]).toEqual([true, 3]);
    expect([restored.waitingRows, restored.modeRowsQueued]).toEqual([game.waitingRows, 11]);
  });
});
