// Falling, and the lock delay.
import { max, min } from '../math';
import type { Game } from './game';
import { GameEvent, Phase } from './names';
import { lowerPiece, pieceEnd } from './piece';

const LOCK_RESTARTS = 15;

export function takeUpSpeed(game: Game): void {
  game.rowMs = game.gravityMs = game.rules.gravityMs(game.level);
  if (game.softDropping) startSoftDrop(game);
}

export function startSoftDrop(game: Game): void {
  game.softDropping = true;
  game.rowMs = game.rules.softDropMs(game.gravityMs, game.handling.softDropFactor);
}

/** The row of a piece in the air is put off to gravity's pace. */
export function stopSoftDrop(game: Game): void {
  if (game.phase === Phase.Falling && !game.grounded) game.stepAt += game.gravityMs - game.rowMs;
  game.softDropping = false;
  game.rowMs = game.gravityMs;
}

export function startFalling(game: Game): void {
  game.grounded = false;
  game.lowestRow = 0;
  game.stepAt = game.now + game.rowMs;
  if (game.y === game.restY) touchDown(game);
}

/** Lets every row fall that is due by `limit`, at least one. */
export function fallUntil(game: Game, limit: number): void {
  const distance = min(game.restY - game.y, 1 + (limit - game.stepAt) / game.rowMs) | 0;
  game.now = game.stepAt + (distance - 1) * game.rowMs;
  fall(game, distance);
}

export function fall(game: Game, distance: number): void {
  game.stepAt = game.now + game.rowMs;
  if (game.softDropping) {
    if (!game.handling.softDropFactor) distance = game.restY - game.y;
    game.score += distance;
  }
  lowerPiece(game, distance);
  game.events |= GameEvent.Fell;
  if (game.y === game.restY) touchDown(game);
}

/** After a shift or a turn. */
export function settleAfterMove(game: Game): void {
  if (game.grounded) restartLockDelay(game);
  if (game.y === game.restY) touchDown(game);
}

function restartLockDelay(game: Game): void {
  if (game.restartsLeft) {
    game.restartsLeft--;
    game.stepAt = game.lockAt = game.now + game.rules.lockDelayMs;
  }
  if (game.y < game.restY) {
    game.grounded = false;
    game.stepAt = game.now + game.rowMs;
  }
}

export function touchDown(game: Game): void {
  if (!game.rules.lockDelayMs) return;
  const end = pieceEnd(game);
  if (end > game.lowestRow) {
    game.lowestRow = end;
    game.restartsLeft = LOCK_RESTARTS;
  }
  // With no restart left the old deadline stands, so that hopping off the ground cannot put the lock off.
  if (game.restartsLeft) game.lockAt = game.now + game.rules.lockDelayMs;
  game.grounded = true;
  game.stepAt = max(game.lockAt, game.now);
}
