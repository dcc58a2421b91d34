import { max, min } from '../math';
import { SHAPE_HEIGHTS, SHAPE_MASKS, SHAPE_TOPS, SHAPE_WIDTHS } from './shapes.baked';
import { EMPTY_ROW, FLOOR, FULL_ROW, LEFT, WIDTH } from './size.baked';

/** One integer a row, walls included, from above the well to below its floor. */
export const rows = new Uint16Array(FLOOR + 4);
/** The highest filled row of each column; 0 for the walls. A piece above it needs no collision test. */
export const skyline = new Uint8Array(WIDTH + 10);
/** The highest row with a cell in it, or `FLOOR`. */
export let stackTop = FLOOR;

/** The rows that differ from what was last drawn: from `changedTop` up to but not including `changedEnd`. */
export let changedTop = FLOOR;
export let changedEnd = 0;

/** The last lock's full rows, as bits counted from the piece's top row. */
export let clearedRows = 0;

export function forgetChanges(): void {
  changedTop = FLOOR;
  changedEnd = 0;
}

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
  for (let x = LEFT; x < LEFT + WIDTH; x++) {
    let y = skyline[x] + drop;
    while (!((rows[y] << x) & 0x8000)) y++;
    skyline[x] = y;
  }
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
  const end = y + SHAPE_HEIGHTS[shape];
  let mask = SHAPE_MASKS[shape];
  let row = y;
  clearedRows = 0;
  do {
    if ((rows[row] |= (mask & 0xf000) >> x) === FULL_ROW) clearedRows |= 1 << (row - y);
    mask <<= 4;
  } while (++row < end);

  const right = x + SHAPE_WIDTHS[shape];
  let tops = SHAPE_TOPS[shape];
  do {
    skyline[x] = min(skyline[x], y + (tops & 3));
    tops >>= 2;
  } while (++x < right);

  stackTop = min(stackTop, y);
  changedTop = min(changedTop, clearedRows ? stackTop : y);
  changedEnd = max(changedEnd, end);
  return clearedRows && removeFullRows(y, end);
}

function removeFullRows(top: number, end: number): number {
  let filledFrom = end;
  while (--end >= top) if (rows[end] !== FULL_ROW) rows[--filledFrom] = rows[end];
  const count = filledFrom - top;
  // The copy is quicker than letting `set` deal with the overlap.
  if (stackTop < top) rows.set(new Uint16Array(rows.subarray(stackTop, top)), stackTop + count);
  rows.fill(EMPTY_ROW, stackTop, stackTop + count);
  stackTop += count;
  lowerSkyline(count);
  return count;
}
