import { POSE_SHAPES, SHAPE_HEIGHTS, SHAPE_MASKS, SHAPE_WIDTHS } from '../core';
import { inFlash } from '../tables';
import { ghostCells, imageOf, packBits } from './packing';
import { GLYPHS } from './glyphs';

const shapes = Array.from(SHAPE_MASKS, (mask, shape) => {
  const cells = mask.toString(2).padStart(16, '0').replaceAll('1', '#');
  return Array.from({ length: SHAPE_HEIGHTS[shape] }, (_, y) => [...cells.slice(4 * y, 4 * y + SHAPE_WIDTHS[shape])]);
});
export const SPRITES = shapes.map((rows) => imageOf(rows.map((row) => row.join(''))));
const dots = shapes.map((rows) => {
  const cells = rows.flatMap((row, y) => row.flatMap((cell, x): [number, number][] => (cell === '#' ? [[x, y]] : [])));
  const shown = ghostCells(cells).map(String);
  return imageOf(rows.map((row, y) => row.map((_, x) => (shown.includes(`${x},${y}`) ? '#' : '.')).join('')));
});

export const dotsOfShape = inFlash(dots);

/** One byte for each piece holds the two rows of its preview. The index is the piece's first pose divided by four. */
export const PREVIEWS = POSE_SHAPES.filter((_, pose) => pose % 4 === 0).map((shape) => SHAPE_MASKS[shape] >> 8);

/** This mark stands above the held piece. It looks unlike any piece. */
export const HOLD_MARK_IMAGE = imageOf(['#..#']);

// Espruino's custom font: the columns of every character from the space up, each read downwards.
const fontColumns = Array.from({ length: 'Z'.charCodeAt(0) - 31 }, (_, index) => {
  const rows = GLYPHS[String.fromCharCode(32 + index)];
  return rows ? [...rows[0], '.'].map((_, x) => rows.map((row) => row[x] === '#')) : [];
});
export const FONT_BITMAP = packBits(fontColumns.flat(2));
export const FONT_WIDTHS = String.fromCharCode(...fontColumns.map((columns) => columns.length));
export const FONT_HEIGHT = GLYPHS.A.length;
