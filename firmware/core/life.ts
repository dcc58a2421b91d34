// The life of a piece, from entry to lock.
import { max, NEVER } from '../math';
import { takeNext } from './dealer';
import type { Game } from './game';
import { startFalling } from './gravity';
import { GameEvent, LastMove, Phase, Piece, Spin } from './names';
import { currentPiece, enterPiece, lowerPiece, pieceEnd, spinOfPiece } from './piece';
import { dealGarbage, raiseGarbage } from './garbage';
import { TOP } from './rows';
import { tallyLock } from './tally';
import { addToStack, emptyWell, removeFullRows } from './well';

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
  if (game.holdUsed || !game.rules.isModern) return;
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

export function lockByTimer(game: Game): void {
  lockPiece(game);
  game.dropGuardUntil = game.now + DROP_GUARD_MS;
}

function lockPiece(game: Game): void {
  game.lastLock = addToStack(game);
  game.events |= game.events & GameEvent.Locked ? GameEvent.Restacked : GameEvent.Locked;
  const spin = game.lastMove === LastMove.Slide ? Spin.None : spinOfPiece(game);
  const cleared = game.lastLock.fullRows && removeFullRows(game, game.lastLock);
  if (cleared || spin !== Spin.None) tallyLock(game, cleared, spin);
  else game.combo = 0;
  if (game.goal && game.remaining < 1) endGame(game, Phase.Finished);
  else goOnAfterLock(game, cleared);
}

function goOnAfterLock(game: Game, cleared: number): void {
  const isLockedOut = game.y < TOP && pieceEnd(game) <= TOP && (!cleared || game.options.endsAboveWell);
  if (isLockedOut || (!cleared && game.waitingRows.length && !raiseGarbage(game))) return topOut(game, Piece.None);
  if (game.mode.garbageMs) dealGarbage(game);
  if (game.rules.entryDelayMs) waitForEntry(game, cleared);
  else enterNext(game);
}

/** A held direction keeps its charge while there is no piece. */
function waitForEntry(game: Game, cleared: number): void {
  const waitMs = game.rules.entryDelayMs!(game.floor - pieceEnd(game), cleared);
  game.phase = Phase.Waiting;
  game.stepAt = game.now + waitMs;
  if (game.direction) game.repeatAt += waitMs;
}
