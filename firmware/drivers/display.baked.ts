const { layout, playfield } = BUILD;

export const COLUMNS = layout.width;
export const ROWS = layout.height;
export const CHIPS = (COLUMNS * ROWS) / 64;
export const PLAYFIELD = {
  x: playfield.x,
  y: playfield.y,
  right: playfield.x + playfield.width - 1,
  bottom: playfield.y + playfield.height - 1,
};
