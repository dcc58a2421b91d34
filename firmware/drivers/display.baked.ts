const { layout, playfield } = BUILD;

export const COLUMNS = layout.width;
export const ROWS = layout.height;
export const WELL_WIDTH = layout.well.width;
export const WELL_HEIGHT = layout.well.height;
export const CHIPS = (COLUMNS * ROWS) / 64;
/** Only on a square display can the modules be chained row by row. */
export const IS_SQUARE = COLUMNS > 8 && COLUMNS === ROWS;
export const PLAYFIELD = {
  x: playfield.x,
  y: playfield.y,
  right: playfield.x + playfield.width - 1,
  bottom: playfield.y + playfield.height - 1,
};
