// Drawings of the circuit board: one at full size to print, and one for each step of the guide.
import { BUTTONS } from '../boards';
import { isUsedIn, type RecipeName } from '../recipes';
import type { Point } from './footprints';
import {
  copperOf,
  padsOf,
  PARTS,
  PCB,
  SCREW_DRILL,
  SCREW_HOLES,
  type Part,
  type PartName,
  type Side,
} from './placement';
import { labelsOf, outlineOf } from './silkscreen';

/** The parts that each step of the recommended recipe adds, lowest first. */
export const SOLDERING_STEPS: Record<string, PartName[]> = {
  resistors: ['pullUp', 'piezoResistor', 'txResistor', 'rxResistor', 'diode'],
  switches: [...BUTTONS, 'switch'],
  shifter: ['shifter', 'bypass'],
  back: ['link', 'piezo', 'bulk'],
  power: ['miniBoost', 'battery'],
  sockets: ['esp32', 'spare'],
  strips: ['leftStrip', 'chain', 'rightStrip'],
};

const [INK, FAINT, MARKED] = ['#111', '#8a938c', '#ffd54a'];

/** One side as it is seen from that side, with its top left corner at 0, 0. */
function sideOf(side: Side, recipe: RecipeName, marked?: Part[]): string {
  const seen = ({ x, y }: Point): string[] =>
    [PCB.width / 2 + (side === 'back' ? -x : x), PCB.length - y].map((mm) => mm.toFixed(2));
  const circle = (place: Point, width: number, fill: string): string => {
    const [x, y] = seen(place);
    return `<circle cx="${x}" cy="${y}" r="${(width / 2).toFixed(2)}" fill="${fill}"/>`;
  };
  const inkOf = (part: Part): string => (part.side === side && (!marked || marked.includes(part)) ? INK : FAINT);
  const onThisSide = Object.values<Part>(PARTS).filter((part) => part.side === side && isUsedIn(recipe, part));

  const outlines = onThisSide.map(
    (part) =>
      `<path d="M${outlineOf(part).map(seen).join('L')}Z" fill="${marked?.includes(part) ? MARKED : 'none'}" stroke="${inkOf(part)}" stroke-width=".15"/>`,
  );
  const pads = Object.values<Part>(PARTS).flatMap((part) =>
    padsOf(part).map(
      (pad) =>
        circle(pad, copperOf(pad), isUsedIn(recipe, part) ? inkOf(part) : FAINT) + circle(pad, pad.drill, '#fff'),
    ),
  );
  const labels = onThisSide.flatMap((part) =>
    labelsOf(part).map((label) => {
      const turn = label.isUpright ? ' rotate(-90)' : '';
      return `<text transform="translate(${seen(label)})${turn}" y=".4" fill="${inkOf(part)}">${label.text}</text>`;
    }),
  );
  const [top, bottom] = [2, PCB.corner];
  const edge = `M0 ${top}a${top} ${top} 0 0 1 ${top} ${-top}H${PCB.width - top}a${top} ${top} 0 0 1 ${top} ${top}V${PCB.length - bottom}a${bottom} ${bottom} 0 0 1 ${-bottom} ${bottom}H${bottom}a${bottom} ${bottom} 0 0 1 ${-bottom} ${-bottom}Z`;
  return [
    `<path d="${edge}" fill="${marked ? '#e9f4ea' : 'none'}" stroke="${INK}" stroke-width=".2"/>`,
    ...outlines,
    ...pads,
    ...SCREW_HOLES.map((place) => circle(place, SCREW_DRILL, FAINT)),
    `<g font-size="1.15">${labels.join('')}</g>`,
  ].join('\n');
}

const svg = (size: string, content: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="sans-serif" font-size="3.5" text-anchor="middle">\n${content}\n</svg>\n`;

export function stepDrawing(step: string): string {
  const parts: Part[] = SOLDERING_STEPS[step].map((name) => PARTS[name]);
  const { side } = parts[0];
  return svg(
    'width="672" height="568" viewBox="-2 -8 84 71"',
    `<rect x="-2" y="-8" width="84" height="71" fill="#fff"/><text x="40" y="-2.5" font-size="3">The ${side} of the board</text>\n${sideOf(side, 'aa', parts)}`,
  );
}

/** An A4 page. It also fits US Letter. */
export function fullSizeDrawing(recipe: RecipeName): string {
  const sides = (['front', 'back'] as const).map(
    (side, at) =>
      `<g transform="translate(65 ${45 + 90 * at})"><text x="40" y="-4">The ${side}</text>\n${sideOf(side, recipe)}</g>`,
  );
  return svg(
    'width="210mm" height="297mm" viewBox="0 0 210 297"',
    `<text x="105" y="25">Brickfall's circuit board. Lay each part on its outline: its pins must meet the black rings.</text>
${sides.join('\n')}
<path d="M55 218v2h100v-2" fill="none" stroke="#000" stroke-width=".2"/>
<text x="105" y="226">Print at 100%. The line above is then 100 mm long.</text>`,
  );
}
