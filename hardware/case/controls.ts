// The D-pad, the buttons' caps, their holes in the front, and their labels.
import type { Manifold as Solid } from 'manifold-3d';
import type { Point } from '../pcb/footprints';
import { DPAD, PARTS } from '../pcb/placement';
import { PCB_FRONT, SWITCH_TOP } from './components';
import { MEASURES } from './measures';
import type { Shapes } from './shapes';

const { cap, pill, dpad, letter } = MEASURES;
const FACE = MEASURES.face.size;
const CAP_TOP = FACE + cap.proud;
/** A switch travels 0.25 mm. The pivot lands before two opposite switches can both close. */
const PIVOT_GAP = 0.1;

const ROUND = { width: cap.width, length: cap.width };
const CAP_SIZES = { a: ROUND, b: ROUND, hold: pill, start: pill };
export type CapName = keyof typeof CAP_SIZES;
export const CAP_NAMES = Object.keys(CAP_SIZES) as CapName[];

/** Letters of 3 by 5 pixels, a row to an octal digit. */
const LETTERS: Record<string, string> = {
  A: '25755',
  B: '65656',
  D: '65556',
  H: '55755',
  L: '44447',
  O: '75557',
  R: '65655',
  S: '74717',
  T: '72222',
};

function capOutline({ rectangle }: Shapes, name: CapName, margin: number) {
  const [width, length] = [CAP_SIZES[name].width + 2 * margin, CAP_SIZES[name].length + 2 * margin];
  return rectangle(PARTS[name], width, length, length / 2 - 0.01);
}

export function capOf(shapes: Shapes, name: CapName): Solid {
  const outline = (margin: number) => capOutline(shapes, name, margin);
  return shapes.union([
    shapes.prism(outline(cap.flange), SWITCH_TOP, SWITCH_TOP + cap.flange),
    shapes.loft([
      [SWITCH_TOP, outline(0)],
      [CAP_TOP - 0.8, outline(0)],
      [CAP_TOP, outline(-0.8)],
    ]),
  ]);
}

export function capHoleOf(shapes: Shapes, name: CapName, clearance: number): Solid {
  return shapes.prism(capOutline(shapes, name, clearance), -1, CAP_TOP);
}

/** A cross that is wider by each margin at each height. */
function crossOf({ union, loft, rectangle }: Shapes, levels: [z: number, margin: number][]): Solid {
  const bar = (width: number, length: number): Solid =>
    loft(levels.map(([z, margin]) => [z, rectangle(DPAD, width + 2 * margin, length + 2 * margin, 1.5 + margin)]));
  return union([bar(dpad.width, dpad.arm), bar(dpad.arm, dpad.width)]);
}

/** It is printed face down, so its flange slopes out at 45 degrees. */
export function dpadOf(shapes: Shapes): Solid {
  return shapes.union([
    crossOf(shapes, [
      [SWITCH_TOP, cap.flange],
      [-0.3, cap.flange],
      [cap.flange - 0.3, 0],
    ]),
    crossOf(shapes, [
      [SWITCH_TOP, 0],
      [CAP_TOP - 0.6, 0],
      [CAP_TOP, -0.6],
    ]),
    shapes.rod(DPAD, PCB_FRONT + PIVOT_GAP, SWITCH_TOP + 0.1, dpad.pivot / 2, dpad.pivot),
  ]);
}

/** The hole slopes as the flange does, and leaves the D-pad room to rock. */
export function dpadHoleOf(shapes: Shapes, clearance: number): Solid {
  const margin = Math.max(clearance, 0.3) + 0.1;
  return shapes.union([
    crossOf(shapes, [
      [-0.3, cap.flange + margin],
      [cap.flange - 0.3, margin],
    ]),
    crossOf(shapes, [
      [-0.3, margin],
      [CAP_TOP, margin],
    ]),
  ]);
}

function lettering({ union, box }: Shapes, word: string, middle: Point): Solid {
  // The pixels overlap a little, so that diagonal ones are joined.
  const size = { width: letter.pixel + 0.1, length: letter.pixel + 0.1, height: 1, z: FACE - letter.depth };
  const pixels = [...word].flatMap((name, place) =>
    [...LETTERS[name]].flatMap((bits, row) =>
      [0, 1, 2]
        .filter((column) => Number(bits) & (4 >> column))
        .map((column) => ({
          x: middle.x + letter.pixel * (4 * place + column + 1 - 2 * word.length),
          y: middle.y + letter.pixel * (2 - row),
        })),
    ),
  );
  return union(pixels.map((pixel) => box({ ...size, ...pixel })));
}

/** What is cut out of the front to name the buttons. Hold's name stands to its left, and the others' below them. */
export function labelsOf(shapes: Shapes): Solid {
  return shapes.union(
    CAP_NAMES.map((name) => {
      const { x, y } = PARTS[name];
      const place = name === 'hold' ? { x: x - 14, y } : { x, y: y - CAP_SIZES[name].length / 2 - 3.6 };
      return lettering(shapes, name.toUpperCase(), place);
    }),
  );
}
