// The handheld as lines of terminal text.
import type { Handheld } from '../handheld';
import { KEY_LEGEND } from '../keys';

const RESET = '\x1b[0m';
const CASE = '\x1b[48;5;232m';
const UNLIT = '\x1b[38;5;236m';
const UNLIT_BEHIND = '\x1b[48;5;234m';
const LIT = '\x1b[38;5;196m';
const FRAME = '\x1b[38;5;242m';
const BOLD = '\x1b[1m';
const GAP = '   ';
const PANEL_COLUMNS = 28;

/** A round LED to a cell. */
function largeRows(picture: string[]): string[] {
  return picture.map(
    (row) => `${CASE} ${row.replace(/./g, (led) => (led === '#' ? `${LIT}● ` : `${UNLIT}· `))}${RESET}`,
  );
}

/** Two LEDs to a cell, one above the other. */
function smallRows(picture: string[]): string[] {
  return Array.from({ length: picture.length / 2 }, (_, pair) => {
    const [upper, lower] = [picture[2 * pair], picture[2 * pair + 1]];
    const cells = [...upper].map((led, x) => ' ▀▄█'[Number(led === '#') + 2 * Number(lower[x] === '#')]);
    return `${UNLIT_BEHIND}${LIT}${cells.join('')}${RESET}`;
  });
}

/** The small display, with its frame. */
export const leastRows = ({ leds }: Handheld): number => leds.length / 2 + 2;

export function render(handheld: Handheld, notes: string[], columns: number, rows: number): string[] {
  if (rows < leastRows(handheld))
    return [`This window has ${rows} lines, and the game needs ${leastRows(handheld)}.`, 'Make it taller, or press Q.'];
  const picture = handheld.picture().split('\n');
  const largeWidth = 2 * picture[0].length + 1;
  const isLarge = rows >= picture.length + 2 && columns >= largeWidth + 3 + GAP.length + PANEL_COLUMNS;
  const width = isLarge ? largeWidth : picture[0].length;
  const frame = (text: string): string => `${FRAME}${text}${RESET}`;
  const display = [
    frame(`╭${'─'.repeat(width)}╮`),
    ...(isLarge ? largeRows(picture) : smallRows(picture)).map((row) => frame('│') + row + frame('│')),
    frame(`╰${'─'.repeat(width)}╯`),
  ];

  const legend = [...KEY_LEGEND, ['Q', 'quit']].map(([keys, action]) => `${BOLD}${keys.padEnd(7)}${RESET}${action}`);
  const panel = ['', `${BOLD}BRICKFALL${RESET}`, '', ...legend, '', ...notes];
  return Array.from(
    { length: Math.min(rows, Math.max(display.length, panel.length)) },
    (_, row) => ` ${display[row] ?? ' '.repeat(width + 2)}${GAP}${panel[row] ?? ''}`,
  );
}
