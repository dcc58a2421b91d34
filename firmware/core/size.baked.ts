export const WIDTH = BUILD.layout.well.width;
export const HEIGHT = BUILD.layout.well.height;

/** The first row of the well. The rows above it leave room for a piece kicked up from the highest stack. */
export const TOP = 12;
export const FLOOR = TOP + HEIGHT;

/** Column x is bit 15-x of a row. Column 0 is the left wall, and all beyond `WIDTH` is the right one. */
export const LEFT = 1;
export const FULL_ROW = 0xffff;
export const EMPTY_ROW = FULL_ROW ^ (((1 << WIDTH) - 1) << (16 - LEFT - WIDTH));
