import { expect, test } from 'vitest';
import { GameEvent, garbageOf, isOver, Input } from '../../firmware/core';
import { Player } from '../support/core';

const CELL = '.........#';
const lines = (count) => ['.........@', '.........@', '.........@', '.........@'].fill('#########@', 4 - count);

function inMatch(rows, changes, piece = 'I', turns = 1) {
  const player = new Player();
  player.place(piece, turns, rows, changes);
  player.apply(garbageOf(0));
  return player;
}

function sentBy(...setUp) {
  const player = inMatch(...setUp);
  player.apply(Input.Drop);
  return player.game.rowsSent;
}

const bottomRows = ({ game }, count) => [...game.rows.subarray(game.floor - count, game.floor)];
const holesIn = (row) => 16 - row.toString(2).replaceAll('0', '').length;

test('1 to 4 lines send 0, 1, 2 and 4 rows, and back-to-back one more', () => {
  expect([1, 2, 3, 4].map((count) => sentBy([...lines(count), CELL]))).toEqual([0, 1, 2, 4]);
  expect([3, 4].map((count) => sentBy([...lines(count), CELL], { backToBack: true }))).toEqual([2, 5]);
});

test('a combo adds by its count', () => {
  const sent = Array.from({ length: 14 }, (_, combo) => sentBy([...lines(1), CELL], { combo }));
  expect(sent).toEqual([0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5]);
});

test('a perfect clear sends 10 instead', () => {
  expect(sentBy(lines(4), { combo: 5, backToBack: true })).toBe(10);
});

test.each([
  ['a single', 2, ['#.........', '@@@######.', '#@########'], 2],
  ['a double', 2, ['#.........', '@@@#######', '#@########'], 4],
  ['a triple', 1, ['#@########', '#@@#######', '#@########', CELL], 6],
  ['a mini single', 0, ['#@........', '@@@#######', '#.#.......'], 0],
  ['a mini double', 1, ['#@.#######', '#@@#######', '#@########', CELL], 1],
])('a T-spin sends for %s', (_, turns, rows, sent) => {
  expect(sentBy(rows, { lastMove: 1 }, 'T', turns)).toBe(sent);
});

test('an attack first cancels the rows that wait, and none rises at a clear', () => {
  const [few, many] = [3, 6].map((rows) => {
    const player = inMatch([...lines(4), CELL]);
    player.apply(garbageOf(rows));
    player.apply(Input.Drop);
    const { rowsSent, waitingRows, floor, stackTop } = player.game;
    return [rowsSent, waitingRows.length, floor - stackTop];
  });
  expect([few, many]).toEqual([
    [1, 0, 1],
    [0, 2, 1],
  ]);
});

test('rows rise at a lock that clears nothing, eight at most, and those of one attack share a hole', () => {
  const player = inMatch([]);
  for (const rows of [5, 5]) player.apply(garbageOf(rows));
  expect(player.game.stackTop).toBe(player.game.floor);
  player.apply(Input.Drop);
  const risen = bottomRows(player, 8);
  expect([risen.map(holesIn), player.events & GameEvent.Restacked]).toEqual([
    new Array(8).fill(1),
    GameEvent.Restacked,
  ]);
  expect(risen).toEqual([...new Array(5).fill(risen[0]), ...new Array(3).fill(risen[7])]);
  expect([risen[0] === risen[7], player.game.waitingRows.length]).toEqual([false, 2]);
  player.apply(Input.Drop);
  expect(bottomRows(player, 10).slice(0, 8)).toEqual(risen);
});

test('garbage changes no piece, and its holes fall in every column', () => {
  const [calm, beset] = [new Player(), new Player()];
  for (let attack = 0; attack < 60; attack++) beset.apply(garbageOf(1));
  expect(new Set(beset.game.waitingRows.splice(0)).size).toBe(10);
  for (const player of [calm, beset]) for (let piece = 0; piece < 6; piece++) player.apply(Input.Drop);
  expect([beset.game.queue, beset.game.rows]).toEqual([calm.game.queue, calm.game.rows]);
});

test('a stack that is pushed more than four rows out of the well tops out', () => {
  const ends = [4, 5].map((rows) => {
    const player = inMatch(new Array(20).fill(CELL));
    player.apply(garbageOf(rows));
    player.apply(Input.Drop);
    return isOver(player.game);
  });
  expect(ends).toEqual([false, true]);
});
