// How the game is driven: `advance` to the time of an edge, then `press` or `release`. Nothing in it ticks.
import { min } from '../math';
import { endAt, endGame, enterNext, hardDrop, hold, lockByTimer, phase } from './game';
import { fallUntil, grounded, noteMove, setSoftDrop, stepAt } from './gravity';
import { Button, GameEvent, Phase } from './names';
import { pieceY, restY, turnPiece } from './piece';
import { pressSide, releaseSide, repeatAt, repeatShift, stopRepeat } from './repeat';
import { now, raise, setNow } from './timeline';

/** The next time at which the game changes by itself. */
export function nextDeadline(): number {
  return min(stepAt, repeatAt, endAt);
}

/** Runs all that is due by `time`, in order. The clock never goes back, and stops when the game ends. */
export function advance(time: number): void {
  if (time >= nextDeadline()) catchUp(time);
  if (time > now && phase < Phase.ToppedOut) setNow(time);
}

function catchUp(time: number): void {
  const limit = min(time, endAt);
  while (min(stepAt, repeatAt) <= limit) {
    if (repeatAt < stepAt) repeatShift();
    else step(min(limit, repeatAt));
  }
  if (time >= endAt) {
    setNow(endAt);
    endGame(Phase.Finished);
  }
}

function step(limit: number): void {
  if (phase === Phase.Falling && pieceY < restY) return fallUntil(limit);
  setNow(stepAt);
  if (phase === Phase.Falling) lockByTimer();
  else enterNext();
}

export function press(button: Button): void {
  if (button <= Button.Right) pressSide(button, phase === Phase.Falling);
  else pressOther(button);
}

function pressOther(button: Button): void {
  if (button === Button.Down) return pressDown();
  if (phase !== Phase.Falling) return;
  if (button === Button.Drop) return hardDrop();
  if (button === Button.Hold) return hold();
  if (button !== Button.Start && turnPiece(button === Button.A ? 1 : -1)) {
    raise(GameEvent.Turned);
    noteMove();
  }
}

function pressDown(): void {
  setSoftDrop(true, phase === Phase.Falling);
  if (phase === Phase.Falling && !grounded) step(now);
}

export function release(button: Button): void {
  if (button <= Button.Right) releaseSide(button, phase === Phase.Falling);
  if (button === Button.Down) setSoftDrop(false, phase === Phase.Falling);
}

export function releaseAll(): void {
  stopRepeat();
  release(Button.Down);
}
