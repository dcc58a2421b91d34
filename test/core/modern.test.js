import { beforeEach, describe, expect, test } from 'vitest';
import { BUTTON, loadCore } from '../support/core';

const core = await loadCore();
beforeEach(() => core.begin());

const hasLocked = () => Boolean(core.events & core.GameEvent.Locked);
const onTheFloor = () => core.place('T', 0, ['....@.....', '...@@@....']);

describe('pieces', () => {
  const dealt = (count) => Array.from({ length: count }, () => core.takeNext());

  test('come in bags of all seven', () => {
    const pieces = [core.currentPiece(), ...dealt(699)];
    for (let at = 0; at < 700; at += 7) expect(pieces.slice(at, at + 7).sort()).toEqual([0, 1, 2, 3, 4, 5, 6]);
  });

  test('differ from seed to seed, and start with any of the seven', () => {
    const deals = Array.from(
      { length: 100 },
      (_, seed) => (core.begin({ seed }), [core.currentPiece(), ...dealt(13)].join('')),
    );
    expect(new Set(deals).size).toBe(100);
    expect(new Set(deals.map(([first]) => first)).size).toBe(7);
  });

  test('are not chosen in the moment of the lock', () => {
    core.fillQueue();
    const { randomState } = core;
    core.tap('drop');
    expect(core.randomState).toBe(randomState);
  });

  test('can be held once until the next lock', () => {
    const [first, second] = [core.currentPiece(), core.queue & 7];
    core.tap('hold hold');
    expect([core.heldPiece, core.currentPiece()]).toEqual([first, second]);
    core.tap('drop hold');
    expect(core.currentPiece()).toBe(first);
  });
});

describe('gravity', () => {
  test.each([1, 2, 5, 10, 15, 19, 20])('at level %i follows the formula', (level) => {
    core.begin({ levelsUp: level - 1 });
    const rowMs = 1000 * (0.8 - 0.007 * (level - 1)) ** (level - 1);
    const { pieceY } = core;
    core.advance(15 * rowMs * 0.999);
    expect(core.pieceY - pieceY).toBe(14);
    core.advance(15 * rowMs * 1.001);
    expect(core.pieceY - pieceY).toBe(15);
  });

  test('grows no stronger after level 20', () => {
    expect(core.MODERN.gravityMs(35)).toBe(core.MODERN.gravityMs(20));
  });

  test('soft drop falls a row at once, then at 20 times gravity, for a point a row', () => {
    const { pieceY } = core;
    core.push('down');
    expect(core.pieceY - pieceY).toBe(1);
    core.advance(249);
    core.release(BUTTON.down);
    core.advance(1199);
    expect([core.pieceY - pieceY, core.score]).toEqual([5, 5]);
    core.advance(1200);
    expect([core.pieceY - pieceY, core.score]).toEqual([6, 5]);
  });
});

describe('lock', () => {
  test('comes after 500 ms on the ground', () => {
    onTheFloor();
    core.advance(499);
    expect(hasLocked()).toBe(false);
    core.advance(500);
    expect(hasLocked()).toBe(true);
  });

  test('is put off by 15 moves and no more', () => {
    onTheFloor();
    for (let move = 1; move <= 16; move++) {
      core.wait(400);
      core.tap(move % 2 ? 'left' : 'right');
    }
    expect([hasLocked(), core.nextDeadline()]).toEqual([false, 15 * 400 + 500]);
  });

  test('is not put off by a blocked move', () => {
    core.place('O', 0, ['@@........', '@@........']);
    core.wait(400);
    core.tap('left');
    expect(core.nextDeadline()).toBe(500);
  });

  test('has its 15 again on a new lowest row', () => {
    core.place('O', 0, ['@@........', '@@........', '###.......']);
    core.tap(`${'right left '.repeat(8)}right right right`);
    core.advance(1400);
    core.tap('right');
    expect([hasLocked(), core.nextDeadline()]).toEqual([false, 1900]);
  });

  test('cannot be put off for ever by turning on the spot', () => {
    core.place('I', 0, ['...@@@@...']);
    while (!hasLocked() && core.now < 60000) {
      core.tap('a');
      core.wait(100);
    }
    expect(hasLocked()).toBe(true);
  });

  test('by timer keeps a late hard drop from throwing the next piece away', () => {
    onTheFloor();
    core.advance(560);
    core.tap('drop');
    expect(core.score).toBe(0);
    core.advance(700);
    core.tap('drop');
    expect(core.score).toBeGreaterThan(0);
  });
});

describe('repeat', () => {
  test('starts after 167 ms and goes on every 33', () => {
    core.place('O', 0, []);
    core.push('right');
    const at = (ms) => (core.advance(ms), core.pieceX - 1);
    expect([0, 166, 167, 199, 200, 233].map(at)).toEqual([5, 5, 6, 6, 7, 8]);
  });

  test('follows the later of left and right, and returns to the other', () => {
    core.place('O', 0, []);
    core.push('right');
    core.wait(100);
    core.push('left');
    core.wait(200);
    expect(core.pieceX - 1).toBe(2);
    core.release(BUTTON.left);
    core.wait(167);
    expect(core.pieceX - 1).toBe(3);
  });
});

describe('score', () => {
  const SPARE = '#.........';
  const clear = (lines, below = [SPARE]) => {
    const column = Array.from({ length: 4 }, (_, row) => (row < 4 - lines ? '.........@' : '#########@'));
    const before = core.score;
    core.place('I', 1, [...column, ...below.map((row) => `${row.slice(0, 9)}#`)]);
    core.tap('drop');
    return core.score - before;
  };
  const spin = (turns, rows, buttons) => {
    const before = core.score;
    core.place('T', turns, rows);
    core.tap(`${buttons} drop`);
    return core.score - before;
  };
  const DOUBLE = ['##@.......', '#.@@######', '##@#######', SPARE];

  test.each([
    [1, 100],
    [2, 300],
    [3, 500],
    [4, 800],
  ])('for %i lines is %i times the level', (lines, points) => {
    core.begin({ levelsUp: 2 });
    expect(clear(lines)).toBe(3 * points);
  });

  test('for a hard drop is two a row', () => {
    core.place('O', 0, ['@@........', '@@........', '..........', '..........', '..........']);
    core.tap('drop');
    expect(core.score).toBe(6);
  });

  test('counts a combo from the second clear, until a lock clears nothing', () => {
    expect([clear(1), clear(1), clear(2), clear(0), clear(1)]).toEqual([100, 150, 400, 0, 100]);
  });

  test('is half as much again back to back, and only a plain clear breaks the run', () => {
    core.begin();
    expect([clear(4), clear(0), spin(1, DOUBLE, 'a'), clear(0), clear(1), clear(0), spin(1, DOUBLE, 'a')]).toEqual([
      800, 0, 1800, 0, 100, 0, 1200,
    ]);
  });

  test('adds to a perfect clear', () => {
    expect([clear(4, []), clear(4, [])]).toEqual([800 + 2000, 1200 + 50 + 3200]);
    core.begin();
    core.place('I', 0, ['######@@@@']);
    core.tap('drop');
    expect(core.score).toBe(100 + 800);
  });

  test.each([
    ['with no line', 400, 1, ['##@.......', '#.@@#####.', '##@######.'], 'a'],
    ['single', 800, 1, ['##@.......', '#.@@#####.', '##@#######'], 'a'],
    ['double', 1200, 1, DOUBLE, 'a'],
    [
      'triple, by the last kick',
      1600,
      0,
      ['##@.......', '#@@@......', '#.########', '#..#######', '#.########', '.#........'],
      'a',
    ],
    ['mini against the wall', 100, 0, ['.@........', '@@@.......', '.########.'], 'a'],
    ['mini single', 200, 0, ['.@........', '@@@.......', '.#########'], 'a'],
  ])('for a T-spin %s is %i', (_, points, turns, rows, buttons) => {
    expect(spin(turns, rows, buttons)).toBe(points);
  });

  test('knows no T-spin unless the last action was a turn', () => {
    core.place('T', 2, ['##........', '#@@@######', '##@#######', SPARE]);
    core.tap('drop');
    expect(core.score).toBe(300);
  });

  test('takes the level from before the clear, which rises every ten lines', () => {
    expect([clear(3), clear(0), clear(3), clear(0), clear(3), clear(0), core.level]).toEqual([
      500, 0, 500, 0, 500, 0, 1,
    ]);
    expect([clear(1), core.level]).toEqual([100, 2]);
  });
});

describe('the game ends', () => {
  const tower = (row, height) => new Array(height).fill(row);

  test('when a piece locks wholly above the well', () => {
    core.place('O', 0, ['@@........', '@@........', ...tower('##........', 20)]);
    core.tap('drop');
    expect([core.phase, core.nextDeadline()]).toEqual([core.Phase.ToppedOut, 1e12]);
  });

  test('when a piece enters into the stack', () => {
    core.place('I', 1, [...tower('....@.....', 4), ...tower('....#.....', 18)]);
    core.tap('drop');
    expect(core.phase).toBe(core.Phase.ToppedOut);
  });

  test('in Ultra at two minutes exactly', () => {
    core.begin({ mode: core.Mode.Ultra });
    for (let second = 0; second < 130; second += 7) {
      if (core.phase === core.Phase.Falling) core.place('O', 0, []);
      core.advance(1000 * second);
    }
    expect([core.phase, core.now]).toEqual([core.Phase.Finished, 120000]);
  });
});

test('in Dig, rows that the player built do not count as garbage', () => {
  core.begin({ mode: core.Mode.Dig });
  core.place('I', 1, ['#########@', '#########@', '#########@', '#########@', ...new Array(9).fill('.#########')]);
  core.tap('drop');
  expect([core.lines, core.remaining]).toEqual([4, 9]);
});
