// The life of a piece, from entry to lock, and of the game around it.
import { NEVER } from '../math';
import { setStepAt, startFalling, updateGravity } from './gravity';
import { GameEvent, Mode, Phase, Piece, type Spin } from './names';
import {
  currentPiece,
  enterPiece,
  lowerPiece,
  pieceEnd,
  pieceShape,
  pieceX,
  pieceY,
  restY,
  spinOfPiece,
} from './piece';
import { random, seedQueue, takeNext } from './queue';
import { postponeRepeat, stopRepeat } from './repeat';
import type { Handling } from './rule-set';
import { chooseRules, rules } from './rules';
import { FLOOR, FULL_ROW, LEFT, TOP, WIDTH } from './size.baked';
import { setBackToBack, setCombo } from './streaks';
import {
  addDropPoints,
  DIG_ROWS,
  isRace,
  mode,
  remaining,
  resetTally,
  SPRINT_LINES,
  tallyLock,
  ULTRA_MS,
} from './tally';
import { events, now, raise, setNow } from './timeline';
import { addToStack, resetWell } from './well';

/** A hard drop this soon after a lock by timer was meant for the piece that locked. */
const DROP_GUARD_MS = 150;

export let phase = Phase.ToppedOut;
export let heldPiece = Piece.None;
export let holdUsed = 0;
/** When the mode's time runs out. */
export let endAt = NEVER;
/** The piece that locked last. */
export let lockedShape = 0;
export let lockedX = 0;
export let lockedY = 0;
let dropGuardUntil = 0;

/** `levelsUp` is the start level, counted from the rule set's first. */
export function startGame(seed: number, rulesIndex: number, toMode: Mode, levelsUp: number, preferred: Handling): void {
  const garbageRows = toMode === Mode.Dig ? DIG_ROWS : 0;
  setNow(0);
  chooseRules(rulesIndex, preferred);
  seedQueue(seed);
  resetWell(garbage(garbageRows));
  resetTally(toMode, rules.firstLevel + levelsUp, 0, 0, toMode === Mode.Sprint ? SPRINT_LINES : garbageRows);
  setCombo(0);
  setBackToBack(0);
  restoreGameFlow(Phase.Waiting, Piece.None, 0);
  enterNext();
}

export function restoreGameFlow(toPhase: Phase, inHold: Piece, used: number): void {
  phase = toPhase;
  heldPiece = inHold;
  holdUsed = used;
  dropGuardUntil = 0;
  endAt = mode === Mode.Ultra ? ULTRA_MS : NEVER;
  updateGravity();
}

/** Rows with one hole each, never above the last. */
function garbage(count: number): number[] {
  const stack = [];
  let hole = random(WIDTH);
  while (count--) {
    hole = (hole + 1 + random(WIDTH - 1)) % WIDTH;
    stack.push(FULL_ROW ^ ((0x8000 >> LEFT) >> hole));
  }
  return stack;
}

export function endGame(how: Phase): void {
  phase = how;
  endAt = NEVER;
  setStepAt(NEVER);
  stopRepeat();
  raise(GameEvent.Ended);
}

function enter(piece: Piece): void {
  if (!enterPiece(piece)) return endGame(Phase.ToppedOut);
  phase = Phase.Falling;
  if (pieceY < TOP && pieceY < restY) lowerPiece(1);
  startFalling();
  raise(GameEvent.Entered);
}

export function enterNext(): void {
  holdUsed = 0;
  enter(takeNext());
}

export function hold(): void {
  if (holdUsed || !rules.hasAssists) return;
  const released = heldPiece;
  heldPiece = currentPiece();
  holdUsed = 1;
  raise(GameEvent.Held);
  enter(released === Piece.None ? takeNext() : released);
}

export function hardDrop(): void {
  if (now < dropGuardUntil) return;
  const distance = restY - pieceY;
  addDropPoints(distance * rules.hardDropPoints);
  if (distance) lowerPiece(distance);
  lock();
}

export function lockByTimer(): void {
  dropGuardUntil = now + DROP_GUARD_MS;
  lock();
}

function lock(): void {
  const spin = spinOfPiece();
  const cleared = addToStack((lockedShape = pieceShape), (lockedX = pieceX), (lockedY = pieceY));
  raise(events & GameEvent.Locked ? GameEvent.LockedAgain : GameEvent.Locked);
  if (cleared || spin) scoreLock(cleared, spin);
  else setCombo(0);
  if (phase !== Phase.Falling) return;
  if (pieceY < TOP && pieceEnd() <= TOP) return endGame(Phase.ToppedOut);
  if (rules.entryDelayMs) return waitForEntry(rules.entryDelayMs(FLOOR - pieceEnd(), cleared));
  enterNext();
}

function scoreLock(cleared: number, spin: Spin): void {
  tallyLock(cleared, spin, pieceY);
  if (events & GameEvent.LevelUp) updateGravity();
  if (isRace(mode) && !remaining) endGame(Phase.Finished);
}

function waitForEntry(waitMs: number): void {
  phase = Phase.Waiting;
  setStepAt(now + waitMs);
  postponeRepeat(waitMs);
}
