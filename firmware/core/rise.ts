// Garbage rises. Like the next piece, how it will is worked out early, so that a lock has little to do.
import type { Game } from './game';
import { GameEvent } from './names';
import { LEFT, TOP } from './rows';

const MOST_RISING_ROWS = 8;
/** A piece can leave the stack no higher. */
const HIGHEST_STACK_TOP = TOP - 4;

export interface Rise {
  count: number;
  garbage: Uint16Array;
  stillWaiting: number[];
  /** A live view of the rows that move up. */
  raised: Uint16Array;
  /** The column of the first row's hole, and how many rows in a row have it. */
  hole: number;
  holeDepth: number;
}

function riseOf(game: Game): Rise {
  const garbage = new Uint16Array(game.waitingRows!.slice(0, MOST_RISING_ROWS));
  const stillWaiting = game.waitingRows!.slice(MOST_RISING_ROWS);
  const count = garbage.length;
  let hole = LEFT;
  let holeDepth = 1;
  while ((garbage[0] << hole) & 0x8000) hole++;
  while (garbage[holeDepth] === garbage[0]) holeDepth++;
  return { count, garbage, stillWaiting, raised: game.rows.subarray(count, game.floor), hole, holeDepth };
}

export function firstWaitingRow(game: Game): number | undefined {
  return game.waitingRows && game.waitingRows[0];
}

export function planRiseAhead(game: Game): void {
  if (firstWaitingRow(game) && !game.nextRise) game.nextRise = riseOf(game);
}

/** Returns whether there was room. */
export function raiseGarbage(game: Game): boolean {
  const rise = game.nextRise || riseOf(game);
  if (game.stackTop - rise.count < HIGHEST_STACK_TOP) return false;
  game.rows.set(rise.raised);
  game.rows.set(rise.garbage, game.floor - rise.count);
  // An empty column goes on down through the hole.
  if (game.skyline[rise.hole] - game.lift === game.floor) game.skyline[rise.hole] += rise.holeDepth;
  game.stackTop -= rise.count;
  game.lift += rise.count;
  game.waitingRows = rise.stillWaiting;
  game.nextRise = undefined;
  game.events |= GameEvent.Restacked;
  return true;
}
