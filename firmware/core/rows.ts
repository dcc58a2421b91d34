// A row is 16 bits, with column x at bit 15 - x. Column 0 is the left wall, and all columns past the well are the right
// wall.
export const LEFT = 1;
export const FULL_ROW = 0xffff;
/** The first row of the well. The rows above it leave room for a piece kicked up from the highest stack. */
export const TOP = 12;
