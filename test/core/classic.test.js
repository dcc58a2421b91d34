import { expect, test } from 'vitest';
import { loadCore } from '../support/core';

const core = await loadCore();
const begin = (levelsUp = 0) => core.begin({ rules: 1, levelsUp });
const framesToDeadline = () => Math.round(((core.nextDeadline() - core.now) * 60.0988) / 10) / 100;
const waitFrames = (frames) => core.wait((frames * 1000) / 60.0988 + 0.1);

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
  core.place('L', 0, ['...@@@....', '...@......', '..........']);
  core.tap('b');
  expect(core.picture(4)).toEqual(['..........', '...@......', '...@......', '...@@.....']);
});

test('a blocked turn is refused, and there is no hold', () => {
  begin();
  const rows = ['@.........', '@.........', '@.........', '@.........'];
  core.place('I', 1, rows);
  core.tap('a hold');
  expect(core.picture(4)).toEqual(rows);
});

test('pieces are chosen uniformly, not from bags', () => {
  begin();
  const pieces = Array.from({ length: 7000 }, () => core.takeNext());
  for (let piece = 0; piece < 7; piece++)
    expect(Math.abs(pieces.filter((other) => other === piece).length - 1000)).toBeLessThan(100);
  expect(pieces.join('')).toMatch(/(.)\1\1/);
});

test('a piece on the ground locks at its next row, whatever it does', () => {
  begin(9);
  core.place('O', 0, ['@@........', '@@........']);
  waitFrames(5);
  core.tap('right');
  waitFrames(1);
  expect(core.picture(1)).toEqual(['.##.......']);
});

test('repeat is after 16 frames and then every 6, and soft drop a row every 2', () => {
  begin();
  core.push('right');
  expect(framesToDeadline()).toBe(16);
  core.advance(core.nextDeadline());
  expect(framesToDeadline()).toBe(6);
  core.push('down');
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
  core.place('O', 0, ['@@........', '@@........', ...new Array(rows).fill('#.........')]);
  core.tap('drop');
  expect(framesToDeadline()).toBe(frames);
});

test('a held direction keeps its charge through the wait, and a blocked shift charges it fully', () => {
  begin();
  core.place('O', 0, ['@@........', '@@........']);
  core.push('left');
  core.tap('drop');
  core.advance(core.nextDeadline());
  expect(framesToDeadline()).toBe(1);

  begin();
  core.place('O', 0, ['@@........', '@@........']);
  core.push('right');
  waitFrames(6);
  core.tap('drop');
  core.advance(core.nextDeadline());
  expect(framesToDeadline()).toBeCloseTo(10, 1);
});

test.each([
  [1, 40],
  [2, 100],
  [3, 300],
  [4, 1200],
])('%i lines score %i times one more than the level, and add 18 frames', (lines, points) => {
  begin(5);
  core.place(
    'I',
    1,
    Array.from({ length: 4 }, (_, row) => (row < 4 - lines ? '.........@' : '#########@')),
  );
  core.tap('drop');
  expect([core.score, framesToDeadline()]).toEqual([6 * points, 28]);
});

test('a clear that raises the level scores at the new one', () => {
  begin();
  core.resetTally(0, 0, 0, 9, 0);
  core.place('I', 0, ['######@@@@']);
  core.tap('drop');
  expect([core.level, core.score]).toEqual([1, 80]);
});

test.each([
  [0, 10],
  [5, 60],
  [9, 100],
  [15, 100],
  [16, 110],
  [19, 140],
])('from level %i the first rise is at %i lines', (start, lines) => {
  expect(
    [0, lines - 1, lines, lines + 9, lines + 10].map((cleared) => core.CLASSIC.levelAfter(start, cleared) - start),
  ).toEqual([0, 0, 1, 1, 2]);
});
