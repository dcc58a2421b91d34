// Falling, and the lock delay.
import { max, min } from '../math';
import type { Game } from './game';
import { gravityMs, softDropMs } from './rule-sets';
import { GameEvent, Phase } from './types';
import { lowerPiece, pieceEnd } from './piece';

const LOCK_RESTARTS = 15;

export function updateGravity(game: Game): void {
  game.rowMs = game.gravityMs = gravityMs(game.rules, game.level);
  if (game.softDropping) startSoftDrop(game);
}

export function startSoftDrop(game: Game): void {
  game.softDropping = true;
  game.rowMs = softDropMs(game.rules, game.gravityMs, game.handling.softDropFactor);
}

/** A piece in the air then takes as long for its current row as gravity alone would. */
export function stopSoftDrop(game: Game): void {
  if (game.phase === Phase.Falling && !game.grounded) game.stepAt += game.gravityMs - game.rowMs;
  game.softDropping = false;
  game.rowMs = game.gravityMs;
}

export function startFalling(game: Game): void {
  game.grounded = false;
  game.lowestRow = 0;
  game.stepAt = game.now + game.rowMs;
  if (game.y === game.landingY) startLockDelay(game);
}

/** Moves the piece down by every row that is due by the time `limit`, and by at least one. */
export function fallUntil(game: Game, limit: number): void {
  const distance = min(game.landingY - game.y, 1 + (limit - game.stepAt) / game.rowMs) | 0;
  game.now = game.stepAt + (distance - 1) * game.rowMs;
  fall(game, distance);
}

export function fall(game: Game, distance: number): void {
  game.stepAt = game.now + game.rowMs;
  if (game.softDropping) {
    if (!game.handling.softDropFactor) distance = game.landingY - game.y;
    game.score += distance;
  }
  lowerPiece(game, distance);
  game.events |= GameEvent.Fell;
  if (game.y === game.landingY) startLockDelay(game);
}

/** Call it after the piece has been shifted or rotated. */
export function updateLockDelayAfterMove(game: Game): void {
  if (game.grounded) restartLockDelay(game);
  if (game.y === game.landingY) startLockDelay(game);
}

function restartLockDelay(game: Game): void {
  if (game.restartsLeft) {
    game.restartsLeft--;
    game.stepAt = game.lockAt = game.now + game.rules.lockDelayMs;
  }
  if (game.y < game.landingY) {
    game.grounded = false;
    game.stepAt = game.now + game.rowMs;
  }
}

export function startLockDelay(game: Game): void {
  if (!game.rules.lockDelayMs) return;
  const end = pieceEnd(game);
  if (end > game.lowestRow) {
    game.lowestRow = end;
    game.restartsLeft = LOCK_RESTARTS;
  }
  // With no restarts left the old deadline stays, so that lifting the piece off the ground cannot delay the lock.
  if (game.restartsLeft) game.lockAt = game.now + game.rules.lockDelayMs;
  game.grounded = true;
  game.stepAt = max(game.lockAt, game.now);
}
