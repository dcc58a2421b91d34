import { max, NEVER } from '../math';
import { noteMove, stepAt } from './gravity';
import { Button, GameEvent } from './names';
import { shiftPiece } from './piece';
import { handling, rules } from './rules';
import { now, raise, setNow } from './timeline';

/** When the held direction next shifts the piece. */
export let repeatAt = NEVER;
let direction = 0;
/** Bits for `Button.Left` and `Button.Right`. */
let heldSides = 0;

function shift(): void {
  if (shiftPiece(direction)) {
    raise(GameEvent.Shifted);
    noteMove();
  } else if (rules.blockedRepeatMs) {
    repeatAt = now + rules.blockedRepeatMs;
  }
}

/** Of left and right, the later press wins. Without a piece, the charge starts and the shift waits for it. */
export function pressSide(button: Button, falling: boolean): void {
  heldSides |= 1 << button;
  direction = button ? 1 : -1;
  repeatAt = now + handling.repeatDelayMs;
  if (falling) shift();
  else repeatAt = max(repeatAt, stepAt);
}

export function releaseSide(button: Button, falling: boolean): void {
  heldSides &= ~(1 << button);
  if (!heldSides) {
    stopRepeat();
  } else if (direction === (button ? 1 : -1)) {
    direction = -direction;
    repeatAt = max(now + handling.repeatDelayMs, falling ? 0 : stepAt);
  }
}

export function repeatShift(): void {
  setNow(repeatAt);
  repeatAt += handling.repeatMs;
  shift();
}

/** A held direction keeps its charge while there is no piece. */
export function postponeRepeat(waitMs: number): void {
  repeatAt += waitMs;
}

export function stopRepeat(): void {
  heldSides = 0;
  repeatAt = NEVER;
}
