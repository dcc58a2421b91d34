import { SHAPE_MASKS, SHAPE_TOPS } from './shapes.baked';
import { EMPTY_ROW, FLOOR, FULL_ROW, LEFT, WIDTH } from './size.baked';

/** One integer a row, walls included, from above the well to below its floor. */
export const rows = new Uint16Array(FLOOR + 4);
/** The highest filled row of each column; 0 for the walls. A piece above it needs no collision test. */
export const skyline = new Uint8Array(WIDTH + 10);
/** The highest row with a cell in it, or `FLOOR`. */
export let stackTop = FLOOR;

/** The last clear: its full rows as bits counted from the piece's top row, and where the stack's top had been. */
export let clearedRows = 0;
export let topBeforeClear = FLOOR;

/** Empties the well and stands `stack` on its floor. */
export function resetWell(stack: ArrayLike<number>): void {
  rows.fill(FULL_ROW);
  rows.fill(EMPTY_ROW, 0, FLOOR);
  stackTop = FLOOR - stack.length;
  rows.set(stack, stackTop);
  while (stackTop < FLOOR && rows[stackTop] === EMPTY_ROW) stackTop++;
  skyline.fill(stackTop, LEFT, LEFT + WIDTH);
  lowerSkyline(0);
}

/** Lowers every column by `drop` rows, and then to its first cell. */
function lowerSkyline(drop: number): void {
  let x = WIDTH;
  do {
    skyline[x] += drop;
    while (!((rows[skyline[x]] << x) & 0x8000)) skyline[x]++;
  } while (--x);
}

export function collides(mask: number, x: number, y: number): number {
  return (
    (((rows[y] << x) & mask) |
      ((rows[y + 1] << x) & (mask << 4)) |
      ((rows[y + 2] << x) & (mask << 8)) |
      ((rows[y + 3] << x) & (mask << 12))) &
    0xf000
  );
}

/** Adds a shape to the stack and removes the rows that it fills. Returns how many. */
export function addToStack(shape: number, x: number, y: number): number {
  let mask = SHAPE_MASKS[shape];
  let tops = SHAPE_TOPS[shape];
  let row = y;
  let full = 0;
  do if ((rows[row++] |= (mask & 0xf000) >> x) === FULL_ROW) full |= 1 << (row - y);
  while ((mask = (mask & 0xfff) << 4));
  do if (y + (tops & 3) < skyline[x++]) skyline[x - 1] = y + (tops & 3);
  while ((tops >>= 2) > 1);
  if (y < stackTop) stackTop = y;
  return full && removeFullRows(full >> 1, y, row);
}

function removeFullRows(full: number, top: number, end: number): number {
  let filledFrom = end;
  while (--end >= top) if (rows[end] !== FULL_ROW) rows[--filledFrom] = rows[end];
  const count = filledFrom - top;
  // Empty rows come down with the stack. The copy is quicker than letting `set` deal with the overlap.
  rows.set(new Uint16Array(rows.subarray(stackTop - count, top)), stackTop);
  clearedRows = full;
  topBeforeClear = stackTop;
  stackTop += count;
  lowerSkyline(count);
  return count;
}
