// Where the piece can go: entry, turns and their kicks.
import type { Game } from './game';
import { LastMove, Piece, Spin } from './types';
import { LEFT } from './rows';
import { ENTRY_Y, KICKS, POSE_SHAPES, POSE_X, POSE_Y, SHAPE_HEIGHTS, SHAPE_WIDTHS } from './shapes.baked';
import { landingRow } from './well';

const KICKS_A_TURN = 4;

/** These two return whether there was room. */
export function spawnPiece(game: Game, piece: Piece): boolean {
  game.pose = game.rules.firstPose + 4 * piece;
  game.shape = POSE_SHAPES[game.pose];
  game.x = LEFT + ((game.columns - SHAPE_WIDTHS[game.shape]) >> 1);
  game.y = ENTRY_Y[game.pose >> 2];
  game.lastMove = LastMove.Slide;
  game.landingY = landingRow(game, game.shape, game.x, game.y);
  return game.landingY >= game.y;
}

/** `direction` is 1 for clockwise and -1 for the other way. */
export function turnPiece(game: Game, direction: number): boolean {
  const from = game.pose;
  const pose = (from & ~3) | ((from + direction) & 3);
  const x = game.x + POSE_X[pose] - POSE_X[from];
  const y = game.y + POSE_Y[pose] - POSE_Y[from];
  return turnTo(game, pose, x, y) || (game.rules.isModern && kick(game, pose, x, y, direction));
}

function turnTo(game: Game, pose: number, x: number, y: number): boolean {
  const shape = POSE_SHAPES[pose];
  const landingY = x < LEFT ? -1 : landingRow(game, shape, x, y);
  if (landingY < y) return false;
  game.pose = pose;
  game.shape = shape;
  game.x = x;
  game.y = y;
  game.landingY = landingY;
  game.lastMove = LastMove.Turn;
  return true;
}

function kick(game: Game, pose: number, x: number, y: number, direction: number): boolean {
  const clockwiseFrom = (direction > 0 ? game.pose : pose) & 3;
  const first = KICKS_A_TURN * (currentPiece(game) === Piece.I ? 4 + clockwiseFrom : clockwiseFrom);
  const last = first + KICKS_A_TURN - 1;
  for (let at = first; at <= last; at++) {
    if (turnTo(game, pose, x + direction * KICKS[2 * at], y - direction * KICKS[2 * at + 1])) {
      if (at === last) game.lastMove = LastMove.LastKick;
      return true;
    }
  }
  return false;
}

export function lowerPiece(game: Game, distance: number): void {
  game.y += distance;
  game.lastMove = LastMove.Slide;
}

export function currentPiece(game: Game): Piece {
  return (game.pose - game.rules.firstPose) >> 2;
}

/** Returns the row just below the piece. */
export function pieceEnd(game: Game): number {
  return game.y + SHAPE_HEIGHTS[game.shape];
}

/** Tells whether the piece is a T-spin. Call it only if its last move was a rotation. */
export function spinOfPiece(game: Game): Spin {
  if (!game.rules.isModern || currentPiece(game) !== Piece.T) return Spin.None;
  const { rows } = game;
  const left = game.x - POSE_X[game.pose];
  const top = game.y - POSE_Y[game.pose];
  // From the highest bit: top left, bottom left, top right, bottom right.
  const emptyCorners = ~((((rows[top] << left) >> 12) & 0b1010) | (((rows[top + 2] << left) >> 13) & 0b0101)) & 15;
  if (emptyCorners & (emptyCorners - 1)) return Spin.None;
  const frontCorners = [0b1010, 0b0011, 0b0101, 0b1100][game.pose & 3];
  return emptyCorners & frontCorners && game.lastMove !== LastMove.LastKick ? Spin.Mini : Spin.Full;
}
