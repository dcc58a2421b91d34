// Pictures drawn in text, packed for Espruino's Graphics. Only baked modules use this.
import { refuse } from '../tables';

/**
 * `size` is the width and height that the picture must have, if any. `lines` are its source lines, for error messages.
 */
export function checkedRows(name: string, rows: string[], size?: number, lines: readonly string[] = rows): string[] {
  if (size && rows.length !== size) refuse(`${name} has ${rows.length} rows, and needs ${size}`, lines[0]);
  const width = size ?? rows[0].length;
  const at = rows.findIndex((row) => row.length !== width || /[^#.]/.test(row));
  if (at >= 0) refuse(`row ${at + 1} of ${name} is "${rows[at]}", and needs ${width} of "#" and "."`, lines[at]);
  return rows;
}

/** Packs eight bits into each character, with the first bit highest. */
export function packBits(bits: boolean[]): string {
  let packed = '';
  for (let at = 0; at < bits.length; at += 8) {
    packed += String.fromCharCode(bits.slice(at, at + 8).reduce((byte, bit, place) => byte | (+bit << (7 - place)), 0));
  }
  return packed;
}

/** An image in which `#` is lit and the rest is transparent. */
export function imageOf(rows: string[]): string {
  const ONE_BIT_WITH_TRANSPARENCY = 0x81;
  const header = String.fromCharCode(rows[0].length, rows.length, ONE_BIT_WITH_TRANSPARENCY, 0);
  return header + packBits([...rows.join('')].map((cell) => cell === '#'));
}

type Cell = [x: number, y: number];

/**
 * Chooses the two cells that the ghost shows as dots: one at each end of the piece, as low and far apart as possible.
 */
export function ghostCells(cells: Cell[]): Cell[] {
  const evaluate = ([[x, y], [otherX, otherY]]: Cell[]): number =>
    100 * (otherX - x) + 10 * Math.abs(otherY - y) + y + otherY;
  return cells
    .flatMap((one) => cells.map((other) => [one, other]))
    .reduce((best, pair) => (evaluate(pair) > evaluate(best) ? pair : best));
}
