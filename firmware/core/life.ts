// The life of a piece, from entry to lock.
import { max, NEVER } from '../math';
import { takeNext } from './dealer';
import type { Game, Lock } from './game';
import { startFalling } from './gravity';
import { GameEvent, LastMove, Phase, Piece, Spin } from './names';
import { currentPiece, enterPiece, lowerPiece, pieceEnd, spinOfPiece } from './piece';
import { firstWaitingRow, raiseGarbage } from './rise';
import { TOP } from './rows';
import { garbageCleared, tallyLock } from './tally';
import { addToStack, emptyWell, settleStack } from './well';

/** A hard drop this soon after a lock by timer was meant for the piece that locked. */
const DROP_GUARD_MS = 150;

export function endGame(game: Game, how: Phase): void {
  game.phase = how;
  game.endAt = game.stepAt = game.repeatAt = NEVER;
  // The last clear can be more than the goal needed.
  game.remaining = max(0, game.remaining);
  game.events |= GameEvent.Ended;
}

/** `piece` is the one that found no room, if any. */
function topOut(game: Game, piece: Piece): void {
  if (!game.mode.emptiesWell) return endGame(game, Phase.ToppedOut);
  emptyWell(game);
  game.events |= GameEvent.Restacked;
  if (piece === Piece.None) enterNext(game);
  else enter(game, piece);
}

function enter(game: Game, piece: Piece): void {
  if (!enterPiece(game, piece)) return topOut(game, piece);
  game.phase = Phase.Falling;
  if (game.y < TOP && game.y < game.restY) game.y++;
  startFalling(game);
  game.events |= GameEvent.Entered;
}

export function enterNext(game: Game): void {
  game.holdUsed = false;
  enter(game, takeNext(game));
}

export function hold(game: Game): void {
  if (game.holdUsed || !game.rules.hasAssists) return;
  const released = game.heldPiece;
  game.heldPiece = currentPiece(game);
  game.holdUsed = true;
  game.events |= GameEvent.Held;
  enter(game, released === Piece.None ? takeNext(game) : released);
}

export function hardDrop(game: Game): void {
  if (game.now < game.dropGuardUntil) return;
  const distance = game.restY - game.y;
  game.score += distance * game.rules.hardDropPoints;
  if (distance) lowerPiece(game, distance);
  lockPiece(game);
}

/** The piece is on the ground, so this is a drop of no rows. */
export function lockByTimer(game: Game): void {
  game.dropGuardUntil = 0;
  hardDrop(game);
  game.dropGuardUntil = game.now + DROP_GUARD_MS;
}

function lockPiece(game: Game): void {
  game.lastLock = addToStack(game);
  game.events |= game.events & GameEvent.Locked ? GameEvent.Restacked : GameEvent.Locked;
  if (game.lastLock.fullRows || game.lastMove !== LastMove.Slide) return scoreLock(game, game.lastLock);
  game.combo = 0;
  goOnAfterLock(game, 0);
}

function scoreLock(game: Game, lock: Lock): void {
  const spin = game.lastMove === LastMove.Slide ? Spin.None : noteSpin(game);
  const cleared = lock.fullRows && settleStack(game, lock);
  if (cleared || spin !== Spin.None) tallyLock(game, cleared, spin);
  else game.combo = 0;
  if (game.goal && (game.remaining -= game.mode.goalGarbage ? garbageCleared(game, lock) : cleared) < 1)
    endGame(game, Phase.Finished);
  else goOnAfterLock(game, cleared);
}

function noteSpin(game: Game): Spin {
  const spin = spinOfPiece(game);
  if (spin !== Spin.None) game.events |= GameEvent.TSpin;
  return spin;
}

function isAboveWell(game: Game): boolean {
  return game.y < TOP && pieceEnd(game) <= TOP;
}

function goOnAfterLock(game: Game, cleared: number): void {
  if (isAboveWell(game) || (firstWaitingRow(game) && !cleared && !raiseGarbage(game))) topOut(game, Piece.None);
  else if (game.rules.entryDelayMs) waitForEntry(game, cleared);
  else enterNext(game);
}

/** A held direction keeps its charge while there is no piece. */
function waitForEntry(game: Game, cleared: number): void {
  const waitMs = game.rules.entryDelayMs!(game.floor - pieceEnd(game), cleared);
  game.phase = Phase.Waiting;
  game.stepAt = game.now + waitMs;
  if (game.direction) game.repeatAt += waitMs;
}
