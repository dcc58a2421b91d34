import { expect, test } from 'vitest';
import { Player } from '../support/core';

let player;
const begin = (levelsUp = 0) => (player = new Player({ rules: 'classic', levelsUp }));
const framesToDeadline = () => Math.round(((player.deadline - player.game.now) * 60.0988) / 10) / 100;
const waitFrames = (frames) => player.wait((frames * 1000) / 60.0988 + 0.1);

test.each([
  [0, 48],
  [8, 8],
  [9, 6],
  [12, 5],
  [13, 4],
  [18, 3],
  [19, 2],
  [28, 2],
  [29, 1],
  [40, 1],
])('level %i takes %i frames a row', (level, frames) => {
  begin(level);
  expect(framesToDeadline()).toBe(frames);
});

test('a piece enters as its first mask and turns through the table in place', () => {
  begin();
  player.place('L', 0, ['...@@@....', '...@......', '..........']);
  player.tap('b');
  expect(player.picture(4)).toEqual(['..........', '...@......', '...@......', '...@@.....']);
});

test('a blocked turn is refused, and there is no hold', () => {
  begin();
  const rows = ['@.........', '@.........', '@.........', '@.........'];
  player.place('I', 1, rows);
  player.tap('a hold');
  expect(player.picture(4)).toEqual(rows);
});

test('pieces are chosen uniformly, not from bags', () => {
  begin();
  const pieces = player.deal(7000);
  for (let piece = 0; piece < 7; piece++)
    expect(Math.abs(pieces.filter((other) => other === piece).length - 1000)).toBeLessThan(100);
  expect(pieces.join('')).toMatch(/(.)\1\1/);
});

test('a piece on the ground locks at its next row, whatever it does', () => {
  begin(9);
  player.place('O', 0, ['@@........', '@@........']);
  waitFrames(5);
  player.tap('right');
  waitFrames(1);
  expect(player.picture(1)).toEqual(['.##.......']);
});

test('repeat is after 16 frames and then every 6, and soft drop a row every 2', () => {
  begin();
  player.push('right');
  expect(framesToDeadline()).toBe(16);
  player.advance(player.deadline);
  expect(framesToDeadline()).toBe(6);
  player.push('down');
  expect(framesToDeadline()).toBe(2);
});

test.each([
  [0, 10],
  [1, 10],
  [2, 12],
  [5, 12],
  [6, 14],
  [14, 18],
  [18, 18],
])('a lock %i rows up is followed by %i frames', (rows, frames) => {
  begin();
  player.place('O', 0, ['@@........', '@@........', ...new Array(rows).fill('#.........')]);
  player.tap('drop');
  expect(framesToDeadline()).toBe(frames);
});

test('a held direction keeps its charge through the wait, and a blocked shift charges it fully', () => {
  begin();
  player.place('O', 0, ['@@........', '@@........']);
  player.push('left');
  player.tap('drop');
  player.advance(player.deadline);
  expect(framesToDeadline()).toBe(1);

  begin();
  player.place('O', 0, ['@@........', '@@........']);
  player.push('right');
  waitFrames(6);
  player.tap('drop');
  player.advance(player.deadline);
  expect(framesToDeadline()).toBeCloseTo(10, 1);
});

test.each([
  [1, 40],
  [2, 100],
  [3, 300],
  [4, 1200],
])('%i lines score %i times one more than the level, and add 18 frames', (lines, points) => {
  begin(5);
  player.place(
    'I',
    1,
    Array.from({ length: 4 }, (_, row) => (row < 4 - lines ? '.........@' : '#########@')),
  );
  player.tap('drop');
  expect([player.game.score, framesToDeadline()]).toEqual([6 * points, 28]);
});

test('a clear that raises the level scores at the new one', () => {
  begin();
  player.place('I', 0, ['######@@@@'], { lines: 9 });
  player.tap('drop');
  expect([player.game.level, player.game.score]).toEqual([1, 80]);
});

test.each([
  [0, 10],
  [5, 60],
  [9, 100],
  [15, 100],
  [16, 110],
  [19, 140],
])('from level %i the first rise is at %i lines', (start, lines) => {
  const risesAt = (total) => {
    begin(start).place('I', 0, ['######@@@@'], { lines: total - 1 });
    player.tap('drop');
    return player.game.level - start;
  };
  expect([1, lines - 1, lines, lines + 1, lines + 9, lines + 10].map(risesAt)).toEqual([0, 0, 1, 1, 1, 2]);
});
