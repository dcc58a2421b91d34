import { min } from '../math';
import { Piece, Spin } from './names';
import { rules } from './rules';
import {
  DEPTHS_0,
  DEPTHS_1,
  DEPTHS_2,
  DEPTHS_3,
  I_KICKS,
  KICKS,
  MODERN_POSES,
  POSE_SHAPES,
  POSE_X,
  POSE_Y,
  SHAPE_HEIGHTS,
  SHAPE_MASKS,
  SHAPE_WIDTHS,
} from './shapes.baked';
import { LEFT, WIDTH } from './size.baked';
import { collides, rows, skyline } from './well';

const enum LastMove {
  Slide,
  Turn,
  LastKick,
}

export let pose = 0;
export let pieceShape = 0;
/** The top left corner of the piece's cells. */
export let pieceX = 0;
export let pieceY = 0;
/** What `pieceY` will be when the piece has landed. */
export let restY = 0;
export let lastMove = LastMove.Slide;

/** Moves the piece there, unless something is in the way. */
function place(shape: number, x: number, y: number): boolean {
  const rest = min(
    skyline[x] - DEPTHS_0[shape],
    skyline[x + 1] - DEPTHS_1[shape],
    skyline[x + 2] - DEPTHS_2[shape],
    skyline[x + 3] - DEPTHS_3[shape],
  );
  if (rest >= y) restY = rest;
  else if (!tuckUnder(SHAPE_MASKS[shape], x, y)) return false;
  pieceShape = shape;
  pieceX = x;
  pieceY = y;
  return true;
}

/** Below the skyline a piece is either blocked or under an overhang, where only the rows can tell how far it falls. */
function tuckUnder(mask: number, x: number, y: number): boolean {
  if (collides(mask, x, y)) return false;
  restY = y;
  while (!collides(mask, x, restY + 1)) restY++;
  return true;
}

export function restorePiece(toPose: number, x: number, y: number, move: number): boolean {
  pose = toPose;
  lastMove = move;
  return place(POSE_SHAPES[pose], x, y);
}

/** Returns whether there was room. */
export function enterPiece(piece: Piece): boolean {
  const firstPose = rules.firstPose + 4 * piece;
  const shape = POSE_SHAPES[firstPose];
  const x = LEFT + ((WIDTH - SHAPE_WIDTHS[shape]) >> 1);
  return restorePiece(firstPose, x, rules.entryRow(SHAPE_HEIGHTS[shape]), LastMove.Slide);
}

export function currentPiece(): Piece {
  return (pose - rules.firstPose) >> 2;
}

/** The row under the piece. */
export function pieceEnd(): number {
  return pieceY + SHAPE_HEIGHTS[pieceShape];
}

export function lowerPiece(distance: number): void {
  pieceY += distance;
  lastMove = LastMove.Slide;
}

export function shiftPiece(direction: number): boolean {
  if (!place(pieceShape, pieceX + direction, pieceY)) return false;
  lastMove = LastMove.Slide;
  return true;
}

/** `direction` is 1 for clockwise and -1 for the other way. */
export function turnPiece(direction: number): boolean {
  const toPose = (pose & ~3) | ((pose + direction) & 3);
  const x = pieceX + POSE_X[toPose] - POSE_X[pose];
  const y = pieceY + POSE_Y[toPose] - POSE_Y[pose];
  if (x > 0 && place(POSE_SHAPES[toPose], x, y)) lastMove = LastMove.Turn;
  else if (!kick(toPose, x, y, direction)) return false;
  pose = toPose;
  return true;
}

function kick(toPose: number, x: number, y: number, direction: number): boolean {
  if (!rules.assists) return false;
  const shape = POSE_SHAPES[toPose];
  let entry = 8 * ((direction > 0 ? pose : toPose) & 3) + (currentPiece() === Piece.I ? I_KICKS : 0);
  do {
    const kickX = x + direction * KICKS[entry++];
    const kickY = y - direction * KICKS[entry++];
    if (kickX > 0 && !collides(SHAPE_MASKS[shape], kickX, kickY)) {
      lastMove = entry & 7 ? LastMove.Turn : LastMove.LastKick;
      return place(shape, kickX, kickY);
    }
  } while (entry & 7);
  return false;
}

export function spinOfPiece(): Spin {
  return lastMove && pose >> 2 === MODERN_POSES / 4 + Piece.T ? spinByCorners() : Spin.None;
}

function spinByCorners(): Spin {
  const left = pieceX - POSE_X[pose];
  const top = pieceY - POSE_Y[pose];
  // From the highest bit: top left, bottom left, top right, bottom right.
  const emptyCorners = ~((((rows[top] << left) >> 12) & 0b1010) | (((rows[top + 2] << left) >> 13) & 0b0101)) & 15;
  if (emptyCorners & (emptyCorners - 1)) return Spin.None;
  const frontCorners = [0b1010, 0b0011, 0b0101, 0b1100][pose & 3];
  return emptyCorners & frontCorners && lastMove !== LastMove.LastKick ? Spin.Mini : Spin.Full;
}
