import { max, min } from '../math';
import { GameEvent } from './names';
import { lowerPiece, pieceEnd, pieceY, restY } from './piece';
import { rules, softDropFactor } from './rules';
import { addDropPoints, level } from './tally';
import { now, raise, setNow } from './timeline';

const LOCK_RESTARTS = 15;

/** When the piece next falls or locks, or the next one enters. */
export let stepAt = 0;
/** 1 while the lock delay runs. */
export let grounded = 0;
export let lockAt = 0;
export let restartsLeft = 0;
export let lowestRow = 0;

/** A shift or a turn has succeeded, and the lock delay has yet to follow it. */
export let hasMoved = false;

let gravityMs = 0;
let softDropMs = 0;
let rowMs = 0;
let softDropping = false;

export function setStepAt(time: number): void {
  stepAt = time;
}

export function restoreLockDelay(onGround: number, deadline: number, restarts: number, lowest: number): void {
  grounded = onGround;
  lockAt = deadline;
  restartsLeft = restarts;
  lowestRow = lowest;
}

/** Takes up the speed of the current level. */
export function updateGravity(): void {
  gravityMs = rules.gravityMs(level);
  softDropMs = rules.softDropMs(gravityMs, softDropFactor);
  rowMs = softDropping ? softDropMs : gravityMs;
}

export function startSoftDrop(): void {
  softDropping = true;
  rowMs = softDropMs;
}

/** The row of a piece that is `falling` is put off to gravity's pace. */
export function stopSoftDrop(falling: boolean): void {
  if (falling && !grounded) stepAt += gravityMs - rowMs;
  softDropping = false;
  rowMs = gravityMs;
}

export function startFalling(): void {
  grounded = lowestRow = 0;
  stepAt = now + rowMs;
  if (pieceY === restY) touchDown();
}

/** Lets every row fall that is due by `limit`, at least one. */
export function fallUntil(limit: number): void {
  const distance = min(restY - pieceY, 1 + (limit - stepAt) / rowMs) | 0;
  setNow(stepAt + (distance - 1) * rowMs);
  fall(distance);
}

export function fall(distance: number): void {
  stepAt = now + rowMs;
  lowerPiece(distance);
  raise(GameEvent.Fell);
  if (softDropping) addDropPoints(distance);
  if (pieceY === restY) touchDown();
}

export function markMoved(): void {
  hasMoved = true;
}

export function noteMove(): void {
  hasMoved = false;
  if (grounded) leaveGround();
  if (pieceY === restY) touchDown();
}

function leaveGround(): void {
  if (restartsLeft) {
    restartsLeft--;
    lockAt = now + rules.lockDelayMs;
  }
  grounded = 0;
  stepAt = now + rowMs;
}

function touchDown(): void {
  if (!rules.lockDelayMs) return;
  if (pieceEnd() > lowestRow) {
    lowestRow = pieceEnd();
    restartsLeft = LOCK_RESTARTS;
  }
  // With no restart left the old deadline stands, so that hopping off the ground cannot put the lock off.
  if (restartsLeft) lockAt = now + rules.lockDelayMs;
  grounded = 1;
  stepAt = max(lockAt, now);
}
