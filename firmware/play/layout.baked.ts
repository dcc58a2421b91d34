import { LEFT, TOP } from '../core';

const { layout, playfield } = BUILD;

export const FLOOR = TOP + layout.well.height;

/** A cell of the well less these is an LED. */
export const HIDDEN_COLUMNS = LEFT - layout.well.x;
export const HIDDEN_ROWS = TOP - layout.well.y;
export const FIRST_SHOWN_ROW = playfield.y + HIDDEN_ROWS;
