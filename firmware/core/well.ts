import { RUN_LENGTHS, RUN_STARTS, RUNS_LEFT } from './runs.baked';
import { SHAPE_MASKS, SHAPE_TOPS } from './shapes.baked';
import { EMPTY_ROW, FLOOR, FULL_ROW, LEFT, WIDTH } from './size.baked';

const ENTRY_LEFT = LEFT + ((WIDTH - 4) >> 1);

/** One integer a row, walls included, from above the well to below its floor. */
export const rows = new Uint16Array(FLOOR + 4);
// Bound, so that a clear does not wait for Espruino to look the methods up.
export const rowsBetween = rows.subarray.bind(rows);
const setRows = rows.set.bind(rows);
/** The highest filled row of each column; 0 for the walls. A piece above it needs no collision test. */
export const skyline = new Uint8Array(WIDTH + 10);
/** How many rows the skyline's outer columns have yet to drop. */
export let skylineLag = 0;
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
  setRows(stack, stackTop);
  while (stackTop < FLOOR && rows[stackTop] === EMPTY_ROW) stackTop++;
  skyline.fill(stackTop, LEFT, LEFT + WIDTH);
  skylineLag = 0;
  lowerSkyline(LEFT, LEFT + WIDTH);
}

/** Lowers the columns from `x` up to but not including `end` by `skylineLag`, and then to their first cell. */
function lowerSkyline(x: number, end: number): void {
  do {
    skyline[x] += skylineLag;
    while (!((rows[skyline[x]] << x) & 0x8000)) skyline[x]++;
  } while (++x < end);
}

/** A clear lowers at once only the columns where the next piece enters. This does the rest. */
export function completeSkyline(): void {
  lowerSkyline(LEFT, ENTRY_LEFT);
  lowerSkyline(ENTRY_LEFT + 4, LEFT + WIDTH);
  skylineLag = 0;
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
  return full && removeFullRows(full >> 1, y);
}

/** Each run of full rows goes in one move of the rows above it. Returns how many went. */
function removeFullRows(full: number, y: number): number {
  clearedRows = full;
  topBeforeClear = stackTop;
  do {
    const count = RUN_LENGTHS[full];
    // Empty rows come down with the stack. The copy is quicker than letting `set` deal with the overlap.
    setRows(new Uint16Array(rowsBetween(stackTop - count, y + RUN_STARTS[full])), stackTop);
    stackTop += count;
  } while ((full = RUNS_LEFT[full]));
  skylineLag = stackTop - topBeforeClear;
  lowerSkyline(ENTRY_LEFT, ENTRY_LEFT + 4);
  return skylineLag;
}
