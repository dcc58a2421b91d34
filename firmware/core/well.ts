import { min } from '../math';
import type { Game, Lock } from './game';
import { FULL_ROW, LEFT, TOP } from './rows';
import {
  DEPTHS_0,
  DEPTHS_1,
  DEPTHS_2,
  DEPTHS_3,
  SHAPE_HEIGHTS,
  SHAPE_MASKS,
  SHAPE_TOPS,
  SHAPE_WIDTHS,
} from './shapes.baked';

export interface Well {
  /** One integer a row, walls included, from above the well to below its floor. */
  rows: Uint16Array;
  /** The highest filled row of each column; 0 for the walls. */
  skyline: Uint8Array;
  /** The highest row with a cell in it, or `floor`. */
  stackTop: number;
  floor: number;
  columns: number;
}

export function emptyRowOf(columns: number): number {
  return FULL_ROW ^ (((1 << columns) - 1) << (16 - LEFT - columns));
}

export function rowWithHole(column: number): number {
  return FULL_ROW ^ ((0x8000 >> LEFT) >> column);
}

/** `stack` stands on the floor. */
export function buildWell(well: Well, columns: number, height: number, stack: ArrayLike<number>): void {
  well.columns = columns;
  well.floor = TOP + height;
  well.rows = new Uint16Array(well.floor + 4).fill(FULL_ROW);
  well.skyline = new Uint8Array(columns + 10);
  emptyWell(well);
  well.stackTop -= stack.length;
  well.rows.set(stack, well.stackTop);
  while (well.rows[well.stackTop] === well.rows[0]) well.stackTop++;
  // No column is higher than the stack, so the search for each one's top can begin there.
  moveSkyline(well, well.stackTop - well.floor);
}

export function emptyWell(well: Well): void {
  well.rows.fill(emptyRowOf(well.columns), 0, well.floor);
  well.skyline.fill(well.floor, LEFT, LEFT + well.columns);
  well.stackTop = well.floor;
}

/** Tests the piece's own four rows. */
function collides(well: Well, mask: number, x: number, y: number): number {
  return (
    (((well.rows[y] << x) & mask) |
      ((well.rows[y + 1] << x) & (mask << 4)) |
      ((well.rows[y + 2] << x) & (mask << 8)) |
      ((well.rows[y + 3] << x) & (mask << 12))) &
    0xf000
  );
}

/** The row where a shape would land from here. It is above `y` if the shape does not fit. */
export function restingRow(well: Well, shape: number, x: number, y: number): number {
  const onSkyline = min(
    well.skyline[x] - DEPTHS_0[shape],
    well.skyline[x + 1] - DEPTHS_1[shape],
    well.skyline[x + 2] - DEPTHS_2[shape],
    well.skyline[x + 3] - DEPTHS_3[shape],
  );
  return onSkyline < y ? restingRowUnder(well, shape, x, y) : onSkyline;
}

/** Below the skyline a piece is either blocked or under an overhang, where only the rows can tell how far it falls. */
function restingRowUnder(well: Well, shape: number, x: number, y: number): number {
  while (!collides(well, SHAPE_MASKS[shape], x, y)) y++;
  return y - 1;
}

/** Adds the game's piece to the stack, where it stands. */
export function addToStack(game: Game): Lock {
  let fullRows = 0;
  for (let row = 0; row < SHAPE_HEIGHTS[game.shape]; row++) {
    const cells = ((SHAPE_MASKS[game.shape] << (4 * row)) & 0xf000) >> game.x;
    if ((game.rows[game.y + row] |= cells) === FULL_ROW) fullRows |= 1 << row;
  }
  for (let column = 0; column < SHAPE_WIDTHS[game.shape]; column++) {
    const top = game.y + SHAPE_TOPS[4 * game.shape + column];
    if (top < game.skyline[game.x + column]) game.skyline[game.x + column] = top;
  }
  if (game.y < game.stackTop) game.stackTop = game.y;
  return { y: game.y, fullRows };
}

/** Returns how many rows the lock had filled. */
export function removeFullRows(well: Well, lock: Lock): number {
  let count = 0;
  for (let row = 0; lock.fullRows >> row; row++) {
    if ((lock.fullRows >> row) & 1) {
      // The empty row above the stack comes down with it.
      well.rows.set(well.rows.subarray(well.stackTop - 1, lock.y + row), well.stackTop);
      well.stackTop++;
      count++;
    }
  }
  moveSkyline(well, count);
  return count;
}

export function pushUnderStack(well: Well, rows: number[]): void {
  well.rows.set(well.rows.subarray(rows.length, well.floor));
  well.rows.set(rows, well.floor - rows.length);
  well.stackTop -= rows.length;
  moveSkyline(well, -rows.length);
}

/** Moves each column's top down by `distance`, and from there to its first cell. */
function moveSkyline(well: Well, distance: number): void {
  for (let x = LEFT; x <= well.columns; x++) {
    let y = well.skyline[x] + distance;
    while (!((well.rows[y] << x) & 0x8000)) y++;
    well.skyline[x] = y;
  }
}
