// Garbage: what a clear sends to the other player, and the rows that come from there, or from the mode.
import { min } from '../math';
import type { Game } from './game';
import { GameEvent, Input, INPUT_BITS, Spin } from './names';
import { TOP } from './rows';
import { pushUnderStack, rowWithHole } from './well';

const PERFECT_CLEAR_ROWS = 10;
const MOST_RISING_ROWS = 8;
/** A piece can leave the stack no higher. */
const HIGHEST_STACK_TOP = TOP - 4;
/** A linear congruential generator, apart from the dealer's so that both players get the same pieces. */
const HOLE_FACTOR = 75;
const HOLE_STEP = 74;
const HOLE_MODULUS = 65537;
const HOLE_SCATTER = 40503;
/** A snapshot has 12 bits for them. */
const MOST_DEALT_ROWS = 4095;

/** The input for an attack of so many rows. The first, which may be of none, makes the game part of a match. */
export function garbageOf(rows: number): Input {
  return (rows << INPUT_BITS) | Input.Garbage;
}

export function takeGarbage(game: Game, input: Input): void {
  game.isMatch = true;
  game.holeState = (game.holeState * HOLE_FACTOR + HOLE_STEP) % HOLE_MODULUS;
  for (let rows = input >> INPUT_BITS; rows--;) game.waitingRows.push(rowWithHole(game.holeState % game.columns));
}

/** Two rows at a time share a hole, and every game has the same. */
export function dealtRow(game: Game, number: number): number {
  return rowWithHole((((1 + (number >> 1)) * HOLE_SCATTER) >> 7) % game.columns);
}

/** The mode's rows that have come due. Their pace has doubled by the time of the 15th. */
export function dealGarbage(game: Game): void {
  const periods = game.now / game.mode.garbageMs;
  const due = min(MOST_DEALT_ROWS, periods + (periods * periods) / 30) | 0;
  while (game.rowsDealt < due) game.waitingRows.push(dealtRow(game, game.rowsDealt++));
}

/** Returns whether there was room. */
export function raiseGarbage(game: Game): boolean {
  const count = min(game.waitingRows.length, MOST_RISING_ROWS);
  if (game.stackTop - count < HIGHEST_STACK_TOP) return false;
  pushUnderStack(game, game.waitingRows.splice(0, count));
  game.events |= GameEvent.Restacked;
  return true;
}

/** For a clear that is not yet in `combo` and `backToBack`. It first cancels rows that are waiting. */
export function attack(game: Game, cleared: number, spin: Spin): void {
  let rows = spin === Spin.Full ? 2 * cleared : cleared < 4 ? cleared - 1 : 4;
  if (game.backToBack && (cleared === 4 || spin !== Spin.None)) rows++;
  if (game.combo) rows += game.combo > 10 ? 5 : min(game.combo >> 1, 4);
  if (game.stackTop === game.floor) rows = PERFECT_CLEAR_ROWS;
  game.rowsSent += rows - game.waitingRows.splice(0, rows).length;
}
