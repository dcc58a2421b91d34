// A paused game as three arrays. Their order is part of the save format: see docs/saves.md.
import { heldPiece, holdUsed, phase, restoreGameFlow } from './game';
import { grounded, lockAt, lowestRow, restartsLeft, restoreLockDelay, setStepAt, stepAt } from './gravity';
import { lastMove, pieceX, pieceY, pose, restorePiece } from './piece';
import { bag, bagSize, queue, queueSize, randomState, restoreQueue } from './queue';
import type { Handling } from './rule-set';
import { chooseRules, rulesIndex } from './rules';
import { FLOOR, HEIGHT, TOP, WIDTH } from './size.baked';
import { backToBack, combo, setBackToBack, setCombo } from './streaks';
import { lines, mode, remaining, resetTally, score, startLevel } from './tally';
import { now, setNow } from './timeline';
import { resetWell, rowsBetween } from './well';

/** A stack can stand out of the well by less than a piece. */
const STACK_ROWS = HEIGHT + 4;

export function captureGame(small: Uint8Array, large: Int32Array, stack: Uint16Array): void {
  // prettier-ignore
  small.set([
    WIDTH, HEIGHT, rulesIndex, mode, startLevel, remaining, combo, backToBack, phase, heldPiece,
    holdUsed, pose, pieceX, pieceY, lastMove, grounded, restartsLeft, lowestRow, bagSize, queueSize,
  ]);
  large.set([score, lines, now | 0, stepAt | 0, lockAt | 0, randomState, bag, queue]);
  stack.set(rowsBetween(TOP - 4, FLOOR));
}

/** False for a game that was saved with another layout. */
export function fitsWell(small: Uint8Array): boolean {
  return small[0] === WIDTH && small[1] === HEIGHT;
}

export function restoreGame(small: Uint8Array, large: Int32Array, stack: Uint16Array, preferred: Handling): void {
  chooseRules(small[2], preferred);
  resetWell(stack.subarray(0, STACK_ROWS));
  resetTally(small[3], small[4], large[0], large[1], small[5]);
  setCombo(small[6]);
  setBackToBack(small[7]);
  restoreGameFlow(small[8], small[9], small[10]);
  restorePiece(small[11], small[12], small[13], small[14]);
  restoreLockDelay(small[15], large[4], small[16], small[17]);
  restoreQueue(large[5], large[6], small[18], large[7], small[19]);
  setNow(large[2]);
  setStepAt(large[3]);
}
