import { LEFT, TOP } from '../core';

const { layout, playfield } = BUILD;

export const FLOOR = TOP + layout.well.height;

/** Subtract these from a cell's position in the well to get display coordinates. */
export const HIDDEN_COLUMNS = LEFT - layout.well.x;
export const HIDDEN_ROWS = TOP - layout.well.y;
export const FIRST_SHOWN_ROW = playfield.y + HIDDEN_ROWS;
