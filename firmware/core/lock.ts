// Spawning, holding, dropping and locking a piece.
import { max, NEVER } from '../math';
import { takeNext } from './randomizer';
import type { Game } from './game';
import { entryDelayMs } from './rule-sets';
import { startFalling } from './gravity';
import { GameEvent, LastMove, Phase, Piece, Spin } from './types';
import { currentPiece, spawnPiece, lowerPiece, pieceEnd, spinOfPiece } from './piece';
import { queueModeGarbage, raiseGarbage } from './garbage';
import { TOP } from './rows';
import { scoreLock } from './scoring';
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

/** `piece` is the one that had no room to spawn, or `Piece.None`. */
function topOut(game: Game, piece: Piece): void {
  if (!game.mode.emptiesWell) return endGame(game, Phase.ToppedOut);
  emptyWell(game);
  game.events |= GameEvent.StackChanged;
  if (piece === Piece.None) spawnNext(game);
  else spawn(game, piece);
}

function spawn(game: Game, piece: Piece): void {
  if (!spawnPiece(game, piece)) return topOut(game, piece);
  game.phase = Phase.Falling;
  if (game.y < TOP && game.y < game.landingY) game.y++;
  startFalling(game);
  game.events |= GameEvent.Entered;
}

export function spawnNext(game: Game): void {
  game.holdUsed = false;
  spawn(game, takeNext(game));
}

export function hold(game: Game): void {
  if (game.holdUsed || !game.rules.isModern) return;
  const released = game.heldPiece;
  game.heldPiece = currentPiece(game);
  game.holdUsed = true;
  game.events |= GameEvent.Held;
  spawn(game, released === Piece.None ? takeNext(game) : released);
}

export function hardDrop(game: Game): void {
  if (game.now < game.dropGuardUntil) return;
  const distance = game.landingY - game.y;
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
  game.pieces++;
  game.events |= game.events & GameEvent.Locked ? GameEvent.StackChanged : GameEvent.Locked;
  const spin = game.lastMove === LastMove.Slide ? Spin.None : spinOfPiece(game);
  const cleared = game.lastLock.fullRows && removeFullRows(game, game.lastLock);
  if (cleared || spin !== Spin.None) scoreLock(game, cleared, spin);
  else game.combo = 0;
  if (game.goal && game.remaining < 1) endGame(game, Phase.Finished);
  else continueAfterLock(game, cleared);
}

function continueAfterLock(game: Game, cleared: number): void {
  const isLockedOut = game.y < TOP && pieceEnd(game) <= TOP && (!cleared || game.options.endsAboveWell);
  if (isLockedOut || (!cleared && game.waitingRows.length && !raiseGarbage(game))) return topOut(game, Piece.None);
  if (game.mode.garbageMs) queueModeGarbage(game);
  if (game.rules.isModern) spawnNext(game);
  else waitForSpawn(game, cleared);
}

/** Auto-repeat is suspended until the next piece spawns, and then carries on where it was. */
function waitForSpawn(game: Game, cleared: number): void {
  const waitMs = entryDelayMs(game.floor - pieceEnd(game), cleared);
  game.phase = Phase.Waiting;
  game.stepAt = game.now + waitMs;
  if (game.direction) game.repeatAt += waitMs;
}
