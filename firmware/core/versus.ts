// Garbage: what a clear sends to the other player, and the rows that come from there.
import { min } from '../math';
import type { Game } from './game';
import { Input, INPUT_BITS, Spin } from './names';
import { planRiseAhead } from './rise';
import { rowWithHole } from './well';

const PERFECT_CLEAR_ROWS = 10;
/** A linear congruential generator, apart from the dealer's so that both players get the same pieces. */
const HOLE_FACTOR = 75;
const HOLE_STEP = 74;
const HOLE_MODULUS = 65537;

/** The input for an attack of so many rows. The first, which may be of none, makes the game part of a match. */
export function garbageOf(rows: number): Input {
  return (rows << INPUT_BITS) | Input.Garbage;
}

export function takeGarbage(game: Game, input: Input): void {
  game.waitingRows = game.waitingRows || [];
  game.holeState = (game.holeState * HOLE_FACTOR + HOLE_STEP) % HOLE_MODULUS;
  for (let rows = input >> INPUT_BITS; rows--;) game.waitingRows.push(rowWithHole(game.holeState % game.columns));
  game.nextRise = undefined;
  planRiseAhead(game);
}

/** For a clear that is not yet in `combo` and `backToBack`. It first cancels rows that are waiting. */
export function attack(game: Game, cleared: number, spin: Spin): void {
  let rows = spin === Spin.Full ? 2 * cleared : cleared < 4 ? cleared - 1 : 4;
  if (game.backToBack && (cleared === 4 || spin !== Spin.None)) rows++;
  if (game.combo) rows += game.combo > 10 ? 5 : min(game.combo >> 1, 4);
  if (game.stackTop === game.floor) rows = PERFECT_CLEAR_ROWS;
  game.rowsSent += rows - game.waitingRows!.splice(0, rows).length;
  game.nextRise = undefined;
}
