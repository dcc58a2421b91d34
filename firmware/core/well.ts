import { min } from '../math';
import type { Game, Lock } from './game';
import { FULL_ROW, LEFT, TOP } from './rows';
import { SHAPE_DEPTHS, SHAPE_HEIGHTS, SHAPE_MASKS, SHAPE_TOPS, SHAPE_WIDTHS } from './shapes.baked';

export function emptyRowOf(columns: number): number {
  return FULL_ROW ^ (((1 << columns) - 1) << (16 - LEFT - columns));
}

export function rowWithHole(column: number): number {
  return FULL_ROW ^ ((0x8000 >> LEFT) >> column);
}

/** `stack` is the bottom rows of the well. */
export function buildWell(game: Game, stack: ArrayLike<number>): void {
  game.columns = game.options.wellWidth;
  game.floor = TOP + game.options.wellHeight;
  game.rows = new Uint16Array(game.floor + 4).fill(FULL_ROW);
  game.columnTops = new Uint8Array(game.columns + 10);
  emptyWell(game);
  game.stackTop -= stack.length;
  game.rows.set(stack, game.stackTop);
  while (game.rows[game.stackTop] === game.rows[0]) game.stackTop++;
  // No column is higher than the stack, so the search for each one's top can begin there.
  updateColumnTops(game, game.stackTop - game.floor);
}

export function emptyWell(game: Game): void {
  game.rows.fill(emptyRowOf(game.columns), 0, game.floor);
  game.columnTops.fill(game.floor, LEFT, LEFT + game.columns);
  game.stackTop = game.floor;
}

/** Tests the four rows of the piece's mask against the well. */
function collides(game: Game, mask: number, x: number, y: number): number {
  return (
    (((game.rows[y] << x) & mask) |
      ((game.rows[y + 1] << x) & (mask << 4)) |
      ((game.rows[y + 2] << x) & (mask << 8)) |
      ((game.rows[y + 3] << x) & (mask << 12))) &
    0xf000
  );
}

/** The row where a shape would land from here. It is above `y` if the shape does not fit. */
export function landingRow(game: Game, shape: number, x: number, y: number): number {
  const at = 4 * shape;
  const onColumnTops = min(
    game.columnTops[x] - SHAPE_DEPTHS[at],
    game.columnTops[x + 1] - SHAPE_DEPTHS[at + 1],
    game.columnTops[x + 2] - SHAPE_DEPTHS[at + 2],
    game.columnTops[x + 3] - SHAPE_DEPTHS[at + 3],
  );
  return onColumnTops < y ? landingRowUnderOverhang(game, shape, x, y) : onColumnTops;
}

/** Below a column's top, a piece is either blocked or under an overhang. There it has to be tested row by row. */
function landingRowUnderOverhang(game: Game, shape: number, x: number, y: number): number {
  while (!collides(game, SHAPE_MASKS[shape], x, y)) y++;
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
    if (top < game.columnTops[game.x + column]) game.columnTops[game.x + column] = top;
  }
  if (game.y < game.stackTop) game.stackTop = game.y;
  return { y: game.y, fullRows };
}

/** Returns how many rows the lock had filled. */
export function removeFullRows(game: Game, lock: Lock): number {
  let count = 0;
  lock.rows = new Uint16Array(game.rows.subarray(lock.y, lock.y + 4));
  for (let row = 0; lock.fullRows >> row; row++) {
    if ((lock.fullRows >> row) & 1) {
      // The empty row above the stack comes down with it.
      game.rows.set(game.rows.subarray(game.stackTop - 1, lock.y + row), game.stackTop);
      game.stackTop++;
      count++;
    }
  }
  updateColumnTops(game, count);
  lock.count = count;
  return count;
}

export function pushUnderStack(game: Game, rows: number[]): void {
  game.rows.set(game.rows.subarray(rows.length, game.floor));
  game.rows.set(rows, game.floor - rows.length);
  game.stackTop -= rows.length;
  updateColumnTops(game, -rows.length);
}

/** Moves each column's top down by `distance`, and from there to its first cell. */
function updateColumnTops(game: Game, distance: number): void {
  for (let x = LEFT; x <= game.columns; x++) {
    let y = game.columnTops[x] + distance;
    while (!((game.rows[y] << x) & 0x8000)) y++;
    game.columnTops[x] = y;
  }
}
