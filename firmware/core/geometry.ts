// Turns the masks into cells and poses. Only baked modules use this, so none of it runs on the board.
import { FIRST_MASKS, MASKS } from './masks';
import { Piece } from './types';

export interface Cell {
  x: number;
  y: number;
}

/** One way that a piece can stand: a mask's index, and the corner of its cells in the box that the piece turns in. */
export interface Pose extends Cell {
  shape: number;
}

export function cellsOf(mask: number): Cell[] {
  return [...Array(16).keys()].filter((bit) => mask & (0x8000 >> bit)).map((bit) => ({ x: bit & 3, y: bit >> 2 }));
}

function cornerOf(cells: Cell[]): Cell {
  return { x: Math.min(...cells.map(({ x }) => x)), y: Math.min(...cells.map(({ y }) => y)) };
}

/** The mask of the cells, once pushed into the top left corner. */
export function corneredMask(cells: Cell[]): number {
  const corner = cornerOf(cells);
  return cells.reduce((mask, { x, y }) => mask | (0x8000 >> ((y - corner.y) * 4 + x - corner.x)), 0);
}

/** The index of the mask that shows `piece` after some clockwise turns from its first mask. */
function maskAfter(piece: number, turns: number): number {
  const first = FIRST_MASKS[piece];
  const count = (FIRST_MASKS[piece + 1] ?? MASKS.length) - first;
  return first + ((4 - turns) % count);
}

/** Classic rules rotate a piece by stepping through its masks, with no offset. */
export function classicPose(piece: number, turns: number): Pose {
  const shape = maskAfter(piece, turns);
  return { shape, ...cornerOf(cellsOf(MASKS[shape])) };
}

/** The Super Rotation System starts each piece flat side down and turns it about the centre of its box. */
export function modernPose(piece: number, turns: number): Pose {
  const firstShape = maskAfter(piece, piece === Piece.L ? 2 : 0);
  const box = piece === Piece.I ? 4 : piece === Piece.O ? 2 : 3;
  let cells = cellsOf(corneredMask(cellsOf(MASKS[firstShape])) >> (piece === Piece.I ? 4 : 0));
  for (let turn = 0; turn < turns; turn++) cells = cells.map(({ x, y }) => ({ x: box - 1 - y, y: x }));
  const shape = MASKS.findIndex((mask) => corneredMask(cellsOf(mask)) === corneredMask(cells));
  return { shape, ...cornerOf(cells) };
}
