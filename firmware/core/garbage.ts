// Garbage: what a clear sends to the other player, and the rows that come from there, or from the mode.
import { min } from '../math';
import type { Game } from './game';
import { GameEvent, Input, INPUT_BITS, Spin } from './types';
import { TOP } from './rows';
import { pushUnderStack, rowWithHole } from './well';

const PERFECT_CLEAR_ROWS = 10;
const MOST_RISING_ROWS = 8;
/** The stack may not rise above this row, which is as high as a locked piece can reach. */
const HIGHEST_STACK_TOP = TOP - 4;
/**
 * The holes come from a generator of their own, so that garbage does not change the pieces, which both players share.
 */
const HOLE_FACTOR = 75;
const HOLE_STEP = 74;
const HOLE_MODULUS = 65537;
const HOLE_SCATTER = 40503;
/** A snapshot has 12 bits for this count. */
const MOST_DEALT_ROWS = 4095;

/**
 * Makes the input for an attack of this many rows. The first such input, even of 0 rows, turns the game into a match.
 */
export function garbageInput(rows: number): Input {
  return (rows << INPUT_BITS) | Input.Garbage;
}

export function receiveGarbage(game: Game, input: Input): void {
  game.isMatch = true;
  game.holeState = (game.holeState * HOLE_FACTOR + HOLE_STEP) % HOLE_MODULUS;
  for (let rows = input >> INPUT_BITS; rows--;) game.waitingRows.push(rowWithHole(game.holeState % game.columns));
}

/** Makes the mode's nth row of garbage. Each pair of rows shares a hole, and the rows are the same in every game. */
export function modeGarbageRow(game: Game, number: number): number {
  return rowWithHole((((1 + (number >> 1)) * HOLE_SCATTER) >> 7) % game.columns);
}

/** Queues the mode's rows that are due by now. They come twice as fast after 15 periods. */
export function queueModeGarbage(game: Game): void {
  const periods = game.now / game.mode.garbageMs;
  const due = min(MOST_DEALT_ROWS, periods + (periods * periods) / 30) | 0;
  while (game.modeRowsQueued < due) game.waitingRows.push(modeGarbageRow(game, game.modeRowsQueued++));
}

/** Returns whether there was room. */
export function raiseGarbage(game: Game): boolean {
  const count = min(game.waitingRows.length, MOST_RISING_ROWS);
  if (game.stackTop - count < HIGHEST_STACK_TOP) return false;
  pushUnderStack(game, game.waitingRows.splice(0, count));
  game.events |= GameEvent.StackChanged;
  return true;
}

/**
 * Sends the garbage that a clear earns, after cancelling any rows that wait. Call it before `combo` and `backToBack`
 * are updated.
 */
export function attack(game: Game, cleared: number, spin: Spin): void {
  let rows = spin === Spin.Full ? 2 * cleared : cleared < 4 ? cleared - 1 : 4;
  if (game.backToBack && (cleared === 4 || spin !== Spin.None)) rows++;
  if (game.combo) rows += game.combo > 10 ? 5 : min(game.combo >> 1, 4);
  if (game.stackTop === game.floor) rows = PERFECT_CLEAR_ROWS;
  game.rowsSent += rows - game.waitingRows.splice(0, rows).length;
}
