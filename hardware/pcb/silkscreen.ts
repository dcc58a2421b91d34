// What is printed on the circuit board. The drawings show the same.
import type { Point } from './footprints';
import { bodyOf, padsOf, type Part } from './placement';

export interface Label extends Point {
  text: string;
  /** It reads upwards. */
  isUpright: boolean;
}

export const LETTER_HEIGHT = 0.8;

export function labelsOf(part: Part): Label[] {
  const title = {
    text: part.title,
    x: part.x + part.titleAt.x,
    y: part.y + part.titleAt.y,
    isUpright: !!part.isTurned,
  };
  const pads = padsOf(part).filter(({ label }) => label);
  // Names of more than a letter do not fit side by side along a row of pins.
  const isCrowded = (at: Point): boolean => pads.some(({ x, y }) => y === at.y && x !== at.x && Math.abs(x - at.x) < 3);
  return [
    title,
    ...pads.map((pad) => ({ text: pad.name!, ...pad.label!, isUpright: pad.name!.length > 1 && isCrowded(pad) })),
  ];
}

/** The corners of a part's outline. */
export function outlineOf(part: Part): Point[] {
  const { x, y, width, length, isRound } = bodyOf(part);
  const corners = isRound
    ? Array.from({ length: 24 }, (_, at) => [Math.cos((at * Math.PI) / 12), Math.sin((at * Math.PI) / 12)])
    : [
        [-1, -1],
        [1, -1],
        [1, 1],
        [-1, 1],
      ];
  return corners.map(([across, up]) => ({ x: x + (across * width) / 2, y: y + (up * length) / 2 }));
}
