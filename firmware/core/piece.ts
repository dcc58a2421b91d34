import { min } from '../math';
import { Piece, Spin } from './names';
import { rules } from './rules';
import {
  DEPTHS_0,
  DEPTHS_1,
  DEPTHS_2,
  DEPTHS_3,
  ENTRY_X,
  ENTRY_Y,
  I_KICKS,
  KICKS,
  MODERN_POSES,
  POSE_SHAPES,
  POSE_X,
  POSE_Y,
  SHAPE_HEIGHTS,
  SHAPE_MASKS,
} from './shapes.baked';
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

// How far the shape reaches down in each of its columns, and the skyline as each of them sees it.
let depth0 = 0;
let depth1 = 0;
let depth2 = 0;
let depth3 = 0;
const skyline1 = skyline.subarray(1);
const skyline2 = skyline.subarray(2);
const skyline3 = skyline.subarray(3);

function takeShape(ofPose: number): void {
  pieceShape = POSE_SHAPES[ofPose];
  depth0 = DEPTHS_0[pieceShape];
  depth1 = DEPTHS_1[pieceShape];
  depth2 = DEPTHS_2[pieceShape];
  depth3 = DEPTHS_3[pieceShape];
}

/** Moves the piece there, unless something is in the way. */
function moveTo(x: number, y: number): boolean {
  const rest = min(skyline[x] - depth0, skyline1[x] - depth1, skyline2[x] - depth2, skyline3[x] - depth3);
  if (rest < y) return tuckUnder(x, y);
  restY = rest;
  pieceX = x;
  pieceY = y;
  lastMove = LastMove.Slide;
  return true;
}

/** Below the skyline a piece is either blocked or under an overhang, where only the rows can tell how far it falls. */
function tuckUnder(x: number, y: number): boolean {
  const mask = SHAPE_MASKS[pieceShape];
  if (collides(mask, x, y)) return false;
  pieceX = x;
  pieceY = restY = y;
  lastMove = LastMove.Slide;
  while (!collides(mask, x, restY + 1)) restY++;
  return true;
}

export function restorePiece(toPose: number, x: number, y: number, move: number): void {
  pose = toPose;
  takeShape(toPose);
  moveTo(x, y);
  lastMove = move;
}

/** Returns whether there was room. */
export function enterPiece(piece: Piece): boolean {
  pose = rules.firstPose + 4 * piece;
  takeShape(pose);
  return moveTo(ENTRY_X[pose >> 2], ENTRY_Y[pose >> 2]);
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
  return moveTo(pieceX + direction, pieceY);
}

/** `direction` is 1 for clockwise and -1 for the other way. */
export function turnPiece(direction: number): boolean {
  const toPose = (pose & ~3) | ((pose + direction) & 3);
  const x = pieceX + POSE_X[toPose] - POSE_X[pose];
  const y = pieceY + POSE_Y[toPose] - POSE_Y[pose];
  takeShape(toPose);
  if (x > 0 && moveTo(x, y)) lastMove = LastMove.Turn;
  else if (!kick(toPose, x, y, direction)) return false;
  pose = toPose;
  return true;
}

function kick(toPose: number, x: number, y: number, direction: number): boolean {
  if (rules.hasAssists) {
    let entry = 8 * ((direction > 0 ? pose : toPose) & 3) + (currentPiece() === Piece.I ? I_KICKS : 0);
    do {
      const kickX = x + direction * KICKS[entry++];
      const kickY = y - direction * KICKS[entry++];
      if (kickX > 0 && !collides(SHAPE_MASKS[pieceShape], kickX, kickY)) {
        moveTo(kickX, kickY);
        lastMove = entry & 7 ? LastMove.Turn : LastMove.LastKick;
        return true;
      }
    } while (entry & 7);
  }
  takeShape(pose);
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
