import { beforeEach, describe, expect, test } from 'vitest';
import { GameEvent, Input, Phase } from '../../firmware/core';
import { gravityMs } from '../../firmware/core/rule-sets';
import { NEVER } from '../../firmware/math';
import { Player } from '../support/core';

let player;
beforeEach(() => void (player = new Player()));

const hasLocked = () => Boolean(player.events & GameEvent.Locked);
const onTheFloor = () => player.place('T', 0, ['....@.....', '...@@@....']);

describe('pieces', () => {
  test('come in bags of all seven', () => {
    const pieces = player.deal(700);
    for (let at = 0; at < 700; at += 7) expect(pieces.slice(at, at + 7).sort()).toEqual([0, 1, 2, 3, 4, 5, 6]);
  });

  test('differ from seed to seed, and start with any of the seven', () => {
    const deals = Array.from({ length: 100 }, (_, seed) => new Player({ seed }).deal(14).join(''));
    expect(new Set(deals).size).toBe(100);
    expect(new Set(deals.map(([first]) => first)).size).toBe(7);
  });

  test('are not chosen in the moment of the lock', () => {
    player.apply(Input.None);
    const { randomState } = player.game;
    player.push('drop');
    expect(player.game.randomState).toBe(randomState);
  });

  test('can be held once until the next lock', () => {
    const [first, second] = [player.piece, player.game.queue[0]];
    player.tap('hold hold');
    expect([player.game.heldPiece, player.piece]).toEqual([first, second]);
    player.tap('drop hold');
    expect(player.piece).toBe(first);
  });
});

describe('gravity', () => {
  test.each([1, 2, 5, 10, 15, 19, 20])('at level %i follows the formula', (level) => {
    player = new Player({ levelsUp: level - 1 });
    const rowMs = 1000 * (0.8 - 0.007 * (level - 1)) ** (level - 1);
    const { y } = player.game;
    player.advance(15 * rowMs * 0.999);
    expect(player.game.y - y).toBe(14);
    player.advance(15 * rowMs * 1.001);
    expect(player.game.y - y).toBe(15);
  });

  test('grows no stronger after level 20', () => {
    const { rules } = new Player().game;
    expect(gravityMs(rules, 35)).toBe(gravityMs(rules, 20));
  });

  test('soft drop falls a row at once, then at 20 times gravity, for a point a row', () => {
    const { y } = player.game;
    player.push('down');
    expect(player.game.y - y).toBe(1);
    player.advance(249);
    player.release('down');
    player.advance(1199);
    expect([player.game.y - y, player.game.score]).toEqual([5, 5]);
    player.advance(1200);
    expect([player.game.y - y, player.game.score]).toEqual([6, 5]);
  });
});

describe('lock', () => {
  test('comes after 500 ms on the ground', () => {
    onTheFloor();
    player.advance(499);
    expect(hasLocked()).toBe(false);
    player.advance(500);
    expect(hasLocked()).toBe(true);
  });

  test('comes 500 ms after a shift onto a ledge', () => {
    player.place('O', 0, ['..@@......', '..@@......', '##........']);
    player.advance(300);
    player.push('left');
    player.advance(400);
    player.release('left');
    expect([hasLocked(), player.deadline]).toEqual([false, 800]);
  });

  test('does not come to a piece that slides off a ledge, which falls a row later', () => {
    player.place('O', 0, ['.@@.......', '.@@.......', '##........']);
    player.advance(300);
    player.tap('right');
    expect(player.deadline).toBe(1300);
  });

  test('is put off by 15 moves and no more', () => {
    onTheFloor();
    for (let move = 1; move <= 16; move++) {
      player.wait(400);
      player.tap(move % 2 ? 'left' : 'right');
    }
    expect([hasLocked(), player.deadline]).toEqual([false, 15 * 400 + 500]);
  });

  test('is not put off by a blocked move', () => {
    player.place('O', 0, ['@@........', '@@........']);
    player.wait(400);
    player.tap('left');
    expect(player.deadline).toBe(500);
  });

  test('has its 15 again on a new lowest row', () => {
    player.place('O', 0, ['@@........', '@@........', '###.......']);
    player.tap(`${'right left '.repeat(8)}right right right`);
    player.advance(1400);
    player.tap('right');
    expect([hasLocked(), player.deadline]).toEqual([false, 1900]);
  });

  test('cannot be put off for ever by turning on the spot', () => {
    player.place('I', 0, ['...@@@@...']);
    while (!hasLocked() && player.game.now < 60000) {
      player.tap('a');
      player.wait(100);
    }
    expect(hasLocked()).toBe(true);
  });

  test('by timer keeps a late hard drop from throwing the next piece away', () => {
    onTheFloor();
    player.advance(560);
    player.tap('drop');
    expect(player.game.score).toBe(0);
    player.advance(700);
    player.tap('drop');
    expect(player.game.score).toBeGreaterThan(0);
  });
});

describe('repeat', () => {
  test('starts after 167 ms and goes on every 33', () => {
    player.place('O', 0, []);
    player.push('right');
    const at = (ms) => (player.advance(ms), player.game.x - 1);
    expect([0, 166, 167, 199, 200, 233].map(at)).toEqual([5, 5, 6, 6, 7, 8]);
  });

  test('follows the later of left and right, and returns to the other', () => {
    player.place('O', 0, []);
    player.push('right');
    player.wait(100);
    player.push('left');
    player.wait(200);
    expect(player.game.x - 1).toBe(2);
    player.release('left');
    player.wait(167);
    expect(player.game.x - 1).toBe(3);
  });
});

describe('score', () => {
  const SPARE = '#.........';
  const clear = (lines, below = [SPARE]) => {
    const column = Array.from({ length: 4 }, (_, row) => (row < 4 - lines ? '.........@' : '#########@'));
    const before = player.game.score;
    player.place('I', 1, [...column, ...below.map((row) => `${row.slice(0, 9)}#`)]);
    player.tap('drop');
    return player.game.score - before;
  };
  const spin = (turns, rows, buttons) => {
    const before = player.game.score;
    player.place('T', turns, rows);
    player.tap(`${buttons} drop`);
    return player.game.score - before;
  };
  const DOUBLE = ['##@.......', '#.@@######', '##@#######', SPARE];

  test.each([
    [1, 100],
    [2, 300],
    [3, 500],
    [4, 800],
  ])('for %i lines is %i times the level', (lines, points) => {
    player = new Player({ levelsUp: 2 });
    expect(clear(lines)).toBe(3 * points);
  });

  test('for a hard drop is two a row', () => {
    player.place('O', 0, ['@@........', '@@........', '..........', '..........', '..........']);
    player.tap('drop');
    expect(player.game.score).toBe(6);
  });

  test('counts a combo from the second clear, until a lock clears nothing', () => {
    expect([clear(1), clear(1), clear(2), clear(0), clear(1)]).toEqual([100, 150, 400, 0, 100]);
  });

  test('is half as much again back to back, and only a plain clear breaks the run', () => {
    player = new Player();
    expect([clear(4), clear(0), spin(1, DOUBLE, 'a'), clear(0), clear(1), clear(0), spin(1, DOUBLE, 'a')]).toEqual([
      800, 0, 1800, 0, 100, 0, 1200,
    ]);
  });

  test('adds to a perfect clear', () => {
    expect([clear(4, []), clear(4, [])]).toEqual([800 + 2000, 1200 + 50 + 3200]);
    player = new Player();
    player.place('I', 0, ['######@@@@']);
    player.tap('drop');
    expect(player.game.score).toBe(100 + 800);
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
    player.place('T', 2, ['##........', '#@@@######', '##@#######', SPARE]);
    player.tap('drop');
    expect(player.game.score).toBe(300);
  });

  test('takes the level from before the clear, which rises every ten lines', () => {
    expect([clear(3), clear(0), clear(3), clear(0), clear(3), clear(0), player.game.level]).toEqual([
      500, 0, 500, 0, 500, 0, 1,
    ]);
    expect([clear(1), player.game.level]).toEqual([100, 2]);
  });
});

describe('the game ends', () => {
  const tower = (row, height) => new Array(height).fill(row);

  test('when a piece locks wholly above the well', () => {
    player.place('O', 0, ['@@........', '@@........', ...tower('##........', 20)]);
    player.tap('drop');
    expect([player.game.phase, player.deadline]).toEqual([Phase.ToppedOut, NEVER]);
  });

  test('when a piece enters into the stack', () => {
    player.place('I', 1, [...tower('....@.....', 4), ...tower('....#.....', 18)]);
    player.tap('drop');
    expect(player.game.phase).toBe(Phase.ToppedOut);
  });

  test('in Ultra at two minutes exactly', () => {
    player = new Player({ mode: 'ultra' });
    for (let second = 0; second < 130; second += 7) {
      if (player.game.phase === Phase.Falling) player.place('O', 0, []);
      player.advance(1000 * second);
    }
    expect([player.game.phase, player.game.now]).toEqual([Phase.Finished, 120000]);
  });
});

test('in Dig, rows that the player built do not count as garbage', () => {
  player = new Player({ mode: 'dig' });
  player.place('I', 1, ['#########@', '#########@', '#########@', '#########@', ...new Array(9).fill('.#########')]);
  player.tap('drop');
  expect([player.game.lines, player.game.remaining]).toEqual([4, 9]);
});
