import { max, NEVER } from '../math';
import { markMoved, stepAt } from './gravity';
import { GameEvent } from './names';
import { shiftPiece } from './piece';
import { repeatDelayMs, repeatMs, rules } from './rules';
import { now, raise, setNow } from './timeline';

/** When the held direction next shifts the piece. */
export let repeatAt = NEVER;
/** -1 for left, 1 for right, 0 for neither. Of two held directions the later wins, and the earlier waits its turn. */
let direction = 0;
let earlierDirection = 0;

export function shift(): void {
  if (shiftPiece(direction)) {
    raise(GameEvent.Shifted);
    markMoved();
  } else if (rules.blockedRepeatMs) {
    repeatAt = now + rules.blockedRepeatMs;
  }
}

export function holdDirection(side: number): void {
  earlierDirection = direction;
  direction = side;
  repeatAt = now + repeatDelayMs;
}

export function releaseDirection(side: number): void {
  if (earlierDirection === side) earlierDirection = 0;
  if (direction !== side) return;
  direction = earlierDirection;
  earlierDirection = 0;
  repeatAt = direction ? now + repeatDelayMs : NEVER;
}

/** Between pieces a direction charges, but its shift waits for the piece. */
export function waitForPiece(): void {
  repeatAt = max(repeatAt, stepAt);
}

export function repeatShift(): void {
  setNow(repeatAt);
  repeatAt += repeatMs;
  shift();
}

/** A held direction keeps its charge while there is no piece. */
export function postponeRepeat(waitMs: number): void {
  repeatAt += waitMs;
}

export function stopRepeat(): void {
  direction = earlierDirection = 0;
  repeatAt = NEVER;
}
