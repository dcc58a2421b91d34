// How the game is driven: `advance` to the time of an edge, then `release`, or `press` and `completeAction`. Nothing in it ticks.
import { min } from '../math';
import { endAt, endGame, enterNext, hardDrop, hold, lockByTimer, phase } from './game';
import {
  fall,
  fallUntil,
  grounded,
  hasMoved,
  markMoved,
  noteMove,
  startSoftDrop,
  stepAt,
  stopSoftDrop,
} from './gravity';
import { Button, GameEvent, Phase } from './names';
import { pieceY, restY, turnPiece } from './piece';
import { holdDirection, releaseDirection, repeatAt, repeatShift, shift, stopRepeat, waitForPiece } from './repeat';
import { completeSkyline, skylineLag } from './well';
import { now, raise, setNow } from './timeline';

/** The next time at which the game changes by itself. */
export function nextDeadline(): number {
  return min(stepAt, repeatAt, endAt);
}

/** Runs all that is due by `time`, in order. The clock never goes back, and stops when the game ends. */
export function advance(time: number): void {
  const limit = min(time, endAt);
  while (stepAt <= limit || repeatAt <= limit) {
    if (repeatAt < stepAt) repeatShift();
    else step(min(limit, repeatAt));
    completeAction();
  }
  if (limit > now && phase < Phase.ToppedOut) setNow(limit);
  if (now >= endAt) endGame(Phase.Finished);
}

function step(limit: number): void {
  if (phase === Phase.Falling && pieceY < restY) return fallUntil(limit);
  setNow(stepAt);
  if (phase === Phase.Falling) lockByTimer();
  else enterNext();
}

function pressLeft(): void {
  holdDirection(-1);
  shift();
}

function pressRight(): void {
  holdDirection(1);
  shift();
}

function pressDown(): void {
  startSoftDrop();
  if (pieceY < restY) fall(1);
  else if (!grounded) lockByTimer();
}

function turn(direction: number): void {
  if (turnPiece(direction)) {
    raise(GameEvent.Turned);
    markMoved();
  }
}

/** By `Button`. A list costs Espruino one step, where a chain of tests costs them all. */
const ACTIONS = [pressLeft, pressRight, pressDown, hardDrop, () => turn(1), () => turn(-1), hold, () => {}];

export function press(button: Button): void {
  if (phase === Phase.Falling) ACTIONS[button]();
  else pressBetweenPieces(button);
}

/** The part of a press that does not show. Call it after `press`, once the picture is out. */
export function completeAction(): void {
  if (hasMoved) noteMove();
  if (skylineLag) completeSkyline();
}

function pressBetweenPieces(button: Button): void {
  if (button <= Button.Right) holdDirection(2 * button - 1);
  if (button === Button.Down) startSoftDrop();
  waitForPiece();
}

export function release(button: Button): void {
  if (button <= Button.Right) releaseDirection(2 * button - 1);
  if (button === Button.Down) stopSoftDrop(phase === Phase.Falling);
  if (phase !== Phase.Falling) waitForPiece();
}

export function releaseAll(): void {
  stopRepeat();
  release(Button.Down);
}
