// The short animations in the well, frame by frame. A frame says which cells are lit.
import { inFlash } from '../tables';
import { imageOf, packBits } from './packing';

const { width, height } = BUILD.layout.well;

type Lit = (x: number, y: number, frame: number) => boolean;

const range = (length: number): number[] => [...Array(length).keys()];
const fromSide = (x: number): number => Math.min(x, width - 1 - x);
const fromFloor = (y: number): number => (height - y) / height;
const fromCentre = (x: number, y: number): number => Math.abs(x - (width - 1) / 2) + Math.abs(y - (height - 1) / 2);

/**
 * The animations that are one row high come first, and are drawn on each cleared row. They end dark, and then the
 * stack falls. Only those with `covers` hide the stack.
 */
const ANIMATIONS = {
  // The row goes dark from the middle.
  lines: { frames: 2, rows: 1, covers: true, lit: (x, _, frame) => frame === 0 && fromSide(x) < width >> 2 },
  // The cleared rows flash three times.
  fourLines: { frames: 6, rows: 1, covers: true, lit: (_x, _y, frame) => frame % 2 === 0 },
  // Dashes run round.
  spin: { frames: 6, rows: 1, covers: true, lit: (x, _, frame) => frame < 5 && (x + 3 * frame) % 4 < 2 },
  // A wave rises through the empty well.
  perfectClear: {
    frames: 7,
    rows: height,
    lit: (x, y, frame) => height - 1 - y === Math.round((frame * height) / 9) + (fromSide(x) >> 1),
  },
  // The well fills up.
  topOut: { frames: 9, rows: height, lit: (_, y, frame) => fromFloor(y) <= (frame - 1) / 7 },
  // A chequered flag waves.
  finish: { frames: 9, rows: height, covers: true, lit: (x, y, frame) => (((x + frame) >> 1) + (y >> 1)) % 2 === 0 },
  // Rings spread from the centre.
  record: {
    frames: 9,
    rows: height,
    covers: true,
    lit: (x, y, frame) => fromCentre(x, y) <= 2 * frame + 1 && (2 * frame + 1 - fromCentre(x, y)) % 5 < 1,
  },
} satisfies Record<string, { frames: number; rows: number; covers?: boolean; lit: Lit }>;

const images: (string | undefined)[] = [undefined];

/** Each animation is identified by the index of its first frame. */
export const Animation = Object.fromEntries(
  Object.entries(ANIMATIONS).map(([name, { frames, rows, lit, ...more }]) => {
    const first = images.length;
    for (const frame of range(frames)) {
      const cells = range(rows).map((y) => range(width).map((x) => lit(x, y, frame)));
      const drawn = cells.map((row) => row.map((isLit) => (isLit ? '#' : '.')).join(''));
      images.push('covers' in more ? String.fromCharCode(width, rows, 1) + packBits(cells.flat()) : imageOf(drawn));
    }
    images.push(undefined);
    return [name, first];
  }),
) as Record<keyof typeof ANIMATIONS, number>;

/** Returns undefined for the index that follows an animation's last frame. */
export const imageOfFrame = inFlash(images);
