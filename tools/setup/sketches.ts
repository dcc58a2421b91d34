// What the wizard's answers look like.
import type { ButtonName } from '../../hardware/boards';
import { LAYOUTS, type LayoutName } from '../../hardware/layouts';
import type { Side } from '../../hardware/wiring';
import type { Sketch } from './dialogue';

export function sketchOf(layout: LayoutName, isLit: (x: number, y: number) => boolean): Sketch {
  const { width, height } = LAYOUTS[layout];
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => (isLit(x, y) ? '#' : '.')).join(''),
  );
}

const isInSquare = (x: number, y: number): boolean => [x % 8, y % 8].every((at) => at === 3 || at === 4);

export const everySquare = (layout: LayoutName): Sketch => sketchOf(layout, isInSquare);

/** `place` is "top" or "bottom", and perhaps then "left" or "right". */
export function squareAt(layout: LayoutName, place: string): Sketch {
  const [end, side] = place.split(' ');
  const top = end === 'top' ? 0 : LAYOUTS[layout].height - 8;
  return sketchOf(layout, (x, y) => isInSquare(x, y) && y >= top && y < top + 8 && x >= 8 === (side === 'right'));
}

/** The LEDs of one module that are on all of these edges. */
export function onEdges(...edges: Side[]): Sketch {
  return sketchOf('8x8', (x, y) =>
    edges.every((edge) => ({ left: x === 0, right: x === 7, top: y === 0, bottom: y === 7 })[edge]),
  );
}

/** Draws the buttons as they lie on the handheld, with one of them lit. */
const PAD: (ButtonName | '')[][] = [
  ['', 'drop', '', '', 'hold', 'start'],
  ['left', '', 'right', '', '', 'a'],
  ['', 'down', '', '', 'b', ''],
];

export function padWith(button: ButtonName): Sketch {
  return PAD.map((row) => row.map((other) => (other === button ? '#' : other ? '.' : ' ')).join(''));
}
