import { min } from '../math';
import type { Game, Lock } from './game';
import { FULL_ROW, LEFT, TOP } from './rows';
import { LATER_RUNS, RUN_LENGTHS, RUN_STARTS } from './runs.baked';
import { DEPTHS_0, DEPTHS_1, DEPTHS_2, DEPTHS_3, SHAPE_MASKS, SHAPE_TOPS } from './shapes.baked';

export interface Well {
  /** One integer a row, walls included, from above the well to below its floor. */
  rows: Uint16Array;
  /** The highest filled row of each column, plus `lift`; 0 for the walls. */
  skyline: Uint8Array;
  /** How far garbage has raised the stack since the skyline was last gone through. */
  lift: number;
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
  well.rows.set(stack, (well.stackTop -= stack.length));
  while (well.rows[well.stackTop] === well.rows[0]) well.stackTop++;
  // No column is higher than the stack, so the search for each one's top can begin there.
  well.lift = well.floor - well.stackTop;
  settleStack(well, { y: 0, fullRows: 0 });
}

export function emptyWell(well: Well): void {
  well.rows.fill(emptyRowOf(well.columns), 0, well.floor);
  well.skyline.fill(well.floor, LEFT, LEFT + well.columns);
  well.stackTop = well.floor;
  well.lift = 0;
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
  const onSkyline =
    min(
      well.skyline[x] - DEPTHS_0[shape],
      well.skyline[x + 1] - DEPTHS_1[shape],
      well.skyline[x + 2] - DEPTHS_2[shape],
      well.skyline[x + 3] - DEPTHS_3[shape],
    ) - well.lift;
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
  for (let mask = SHAPE_MASKS[game.shape], y = game.y; mask; mask = (mask & 0xfff) << 4) {
    if ((game.rows[y++] |= (mask & 0xf000) >> game.x) === FULL_ROW) fullRows |= 1 << (y - 1 - game.y);
  }
  for (let tops = SHAPE_TOPS[game.shape], x = game.x, lifted = game.y + game.lift; tops > 1; tops >>= 2, x++) {
    const top = lifted + (tops & 3);
    if (top < game.skyline[x]) game.skyline[x] = top;
  }
  if (game.y < game.stackTop) game.stackTop = game.y;
  return { shape: game.shape, x: game.x, y: game.y, fullRows };
}

/** Removes the rows that a lock filled, and finds the skyline afresh. Returns how many went. */
export function settleStack(well: Well, lock: Pick<Lock, 'y' | 'fullRows'>): number {
  let count = 0;
  // Each run of them goes in one move of the rows above it.
  for (let full = lock.fullRows; full; full = LATER_RUNS[full]) {
    const run = RUN_LENGTHS[full];
    // Empty rows come down with the stack.
    well.rows.set(well.rows.subarray(well.stackTop - run, lock.y + RUN_STARTS[full]), well.stackTop);
    well.stackTop += run;
    count += run;
  }
  lowerSkyline(well, count - well.lift);
  well.lift = 0;
  return count;
}

/** Lowers each column by `distance`, and then to its first cell. */
function lowerSkyline(well: Well, distance: number): void {
  for (let x = well.columns; x; x--) {
    let y = well.skyline[x] + distance;
    if (!((well.rows[y] << x) & 0x8000)) {
      const bit = 0x8000 >> x;
      while (!(well.rows[++y] & bit));
    }
    well.skyline[x] = y;
  }
}
