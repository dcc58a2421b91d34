import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GameEvent, garbageInput, isOver, Input } from '../../firmware/core';
import { PIECE_NAMES, Well } from '../../sim/bot/model';
import { afterMove, plan, safeEvaluation } from '../../sim/bot/planner';
import { INPUTS, Player } from '../support/core';
import { seeded } from '../support/suite';

const CELL = '.........#';
const lines = (count) => ['.........@', '.........@', '.........@', '.........@'].fill('#########@', 4 - count);

function inMatch(rows, changes, piece = 'I', turns = 1) {
  const player = new Player();
  player.place(piece, turns, rows, changes);
  player.apply(garbageInput(0));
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
    player.apply(garbageInput(rows));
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
  for (const rows of [5, 5]) player.apply(garbageInput(rows));
  expect(player.game.stackTop).toBe(player.game.floor);
  player.apply(Input.Drop);
  const risen = bottomRows(player, 8);
  expect([risen.map(holesIn), player.events & GameEvent.StackChanged]).toEqual([
    new Array(8).fill(1),
    GameEvent.StackChanged,
  ]);
  expect(risen).toEqual([...new Array(5).fill(risen[0]), ...new Array(3).fill(risen[7])]);
  expect([risen[0] === risen[7], player.game.waitingRows.length]).toEqual([false, 2]);
  player.apply(Input.Drop);
  expect(bottomRows(player, 10).slice(0, 8)).toEqual(risen);
});

test('garbage changes no piece, and its holes fall in every column', () => {
  const [calm, beset] = [new Player(), new Player()];
  for (let attack = 0; attack < 60; attack++) beset.apply(garbageInput(1));
  expect(new Set(beset.game.waitingRows.splice(0)).size).toBe(10);
  for (const player of [calm, beset]) for (let piece = 0; piece < 6; piece++) player.apply(Input.Drop);
  expect([beset.game.queue, beset.game.rows]).toEqual([calm.game.queue, calm.game.rows]);
});

test('a stack that is pushed more than four rows out of the well tops out', () => {
  const ends = [4, 5].map((rows) => {
    const player = inMatch(new Array(20).fill(CELL));
    player.apply(garbageInput(rows));
    player.apply(Input.Drop);
    return isOver(player.game);
  });
  expect(ends).toEqual([false, true]);
});

test('through rises and clears the well and the ghost agree with a model of cells, with or without time to look ahead', () => {
  const turns = fc.array(
    fc.tuple(fc.array(fc.constantFrom(1, 1, 1, 2, 5), { maxLength: 2 }), fc.nat(4), fc.boolean()),
    {
      minLength: 40,
      maxLength: 40,
    },
  );
  const seen = { rises: 0, clears: 0, emptyShafts: 0 };
  const holeOf = (row) => row.toString(2).indexOf('0') - 1;
  const topsOf = ({ grid }) => grid[0].map((_, x) => [...grid.map((row) => row[x]), true].indexOf(true));

  const agrees = (seed, script) => {
    const player = new Player({ seed });
    const { game } = player;
    let well = new Well('modern', 10, 20);
    for (const [attacks, luck, isReleased] of script) {
      for (const rows of luck ? [] : attacks) player.apply(garbageInput(rows));
      let piece = well.moved(well.entering(PIECE_NAMES[game.pose >> 2]), 0, 1);
      for (const move of plan(well, piece, safeEvaluation)) {
        player.apply(INPUTS[move][0]);
        player.apply(isReleased ? INPUTS[move][1] : Input.ReleaseAll);
        piece = afterMove(well, piece, move);
        expect(game.landingY - game.y).toBe(well.landed(piece).y - piece.y);
      }
      const { well: locked, cleared } = well.locked(well.landed(piece));
      const holes = cleared ? [] : game.waitingRows.slice(0, 8).map(holeOf);
      well = holes.reduce((raised, hole) => raised.withGarbage(1, hole), locked);
      player.apply(Input.Drop);
      if (isOver(game)) return;
      expect([...game.rows.slice(0, game.floor)].map((row) => row.toString(2).slice(1, 11))).toEqual(
        well.grid.map((row) => row.map(Number).join('')),
      );
      expect([...game.columnTops.slice(1, 11)]).toEqual(topsOf(well));
      expect(game.stackTop).toBe(Math.min(...topsOf(well)));
      seen.rises += Math.sign(holes.length);
      seen.clears += Math.sign(cleared);
      seen.emptyShafts += Number(topsOf(locked)[holes[0]] === game.floor);
    }
  };

  fc.assert(fc.property(fc.nat(), turns, agrees), seeded(120));
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(1);
});
