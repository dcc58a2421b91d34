// Finds the layout, the module type and the chain's order from what the person sees.
import { GLYPHS } from '../../firmware/art/glyphs';
import type { Pins } from '../../hardware/boards';
import { LAYOUTS, type LayoutName } from '../../hardware/layouts';
import { ledGrid, type Led } from '../../hardware/leds';
import { DEFAULT_WIRING, MODULE_NAMES, MODULES, type ModuleName, type Side, type Wiring } from '../../hardware/wiring';
import type { Sketch } from './dialogue';
import { MOST_CHIPS } from './probe';
import { everySquare, onEdges, sketchOf, squareAt } from './sketches';
import type { Steps } from './step';

const UNPLUG = 'Unplug USB before you solder: your answers are kept.';
const LOST_DATA =
  'If no earlier answer has slipped, data gets lost on the way. Check the wires from the DOUT end of each strip to the ' +
  `DIN end of the next, keep them short, and fit the level shifter: see docs/circuit.md#what-each-part-is-for. ${UNPLUG}`;

const ENDS = { top: 'At the top', bottom: 'At the bottom' };
const CORNERS = {
  'top left': 'Top left',
  'top right': 'Top right',
  'bottom left': 'Bottom left',
  'bottom right': 'Bottom right',
};

/** The four LEDs in the middle of a module, which are the same however it is wired. */
const square = (chip: number): Led[] => [4, 5].flatMap((register) => [3, 4].map((bit) => ({ chip, register, bit })));

function* whichIsShown<Value extends string>(
  leds: Led[],
  text: string,
  answers: Partial<Record<Value, string>>,
  sketchFor: (value: Value) => Sketch,
  advice: Record<string, string> = {},
): Steps<Value> {
  const values = Object.keys(answers) as Value[];
  return (yield {
    id: `display ${text} ${leds[0].chip}`,
    text,
    leds,
    answers: { ...answers, none: 'None of these' },
    answerSketches: Object.fromEntries(values.map((value) => [value, sketchFor(value)])),
    advice: { ...advice, none: LOST_DATA },
  }) as Value;
}

function* findLayout({ sck, mosi, cs }: Pins): Steps<LayoutName> {
  const advice = {
    nothing:
      'Most likely the matrix has no power, or the wires go to its output end. See that the handheld is switched on. Check VCC (5 V) and GND, and that ' +
      `${mosi} goes to DIN (not DOUT), ${sck} to CLK and ${cs} to CS. On a 74AHCT125, the enable pins must be at GND. ${UNPLUG}`,
    everything:
      'The matrix has power but gets no proper data, and is in its test mode, which draws a lot of current. Most likely ' +
      `CLK and CS are swapped or loose, or GND is not shared. ${mosi} goes to DIN, ${sck} to CLK and ${cs} to CS. ${UNPLUG}`,
  };
  const answers = {
    '16x32': 'Eight small squares, in two columns',
    '16x16': 'Four small squares, two above two',
    '8x32': 'Four small squares in a line',
    '8x16': 'Two small squares',
    '8x8': 'One small square',
    nothing: 'Nothing is lit',
    everything: 'Everything is lit',
  };
  const leds = Array.from({ length: MOST_CHIPS }, (_, chip) => square(chip)).flat();
  const sketchFor = (seen: string): Sketch =>
    seen in advice ? sketchOf('8x16', () => seen === 'everything') : everySquare(seen as LayoutName);
  const text = 'Hold the handheld upright, as you will play. What do you see?';
  return (yield* whichIsShown<string>(leds, text, answers, sketchFor, advice)) as LayoutName;
}

function* findOrder(layout: LayoutName): Steps<Partial<Wiring>> {
  if (layout === '8x8') return {};
  function* whereIs(chip: number, text: string, places: Record<string, string>, side = ''): Steps<string[]> {
    const sketchFor = (place: string): Sketch => squareAt(layout, `${place} ${side}`);
    return (yield* whichIsShown(square(chip), text, places, sketchFor)).split(' ');
  }
  const isWide = LAYOUTS[layout].width > 8;
  const [firstEnd, firstSide] = yield* whereIs(0, 'One square is left. Where is it?', isWide ? CORNERS : ENDS);
  const chain = firstEnd === 'top' ? 'top-down' : 'bottom-up';
  const firstStrip = firstSide === 'right' ? 'right' : 'left';
  if (!isWide) return { chain };

  if (layout === '16x16') {
    const [secondEnd] = yield* whereIs(1, 'The square has moved on. Where is it?', CORNERS);
    const [thirdEnd, thirdSide] = yield* whereIs(2, 'It has moved on again. Where is it?', CORNERS);
    const isByRows = secondEnd === firstEnd;
    const isParallel = isByRows ? thirdSide === firstStrip : thirdEnd === firstEnd;
    return {
      chain,
      firstStrip,
      chainedBy: isByRows ? 'rows' : 'columns',
      strips: isParallel ? 'parallel' : 'serpentine',
    };
  }

  const otherStrip = firstStrip === 'left' ? 'right' : 'left';
  const [secondEnd] = yield* whereIs(4, 'The square has moved to the other strip. Where is it?', ENDS, otherStrip);
  return { chain, firstStrip, strips: secondEnd === firstEnd ? 'parallel' : 'serpentine' };
}

function* findModule(): Steps<ModuleName> {
  const line = [0, 1, 2, 3, 4, 5, 6, 7].map((bit) => ({ chip: 0, register: 1, bit }));
  const edges = { left: 'Its left edge', right: 'Its right edge', top: 'Its top edge', bottom: 'Its bottom edge' };
  const edge = yield* whichIsShown<Side>(
    line,
    'One 8x8 module shows a line. Along which of its edges?',
    edges,
    onEdges,
  );
  const end = yield* whichIsShown<Side>(
    line.slice(0, 1),
    'One dot of the line is left. At which end of it?',
    edge === 'left' || edge === 'right'
      ? { top: 'The top end', bottom: 'The bottom end' }
      : { left: 'The left end', right: 'The right end' },
    (side) => onEdges(edge, side),
  );
  return MODULE_NAMES.find((name) => MODULES[name].firstRegister === edge && MODULES[name].firstBit === end)!;
}

export function* findWiring(pins: Pins): Steps<Wiring> {
  const layout = yield* findLayout(pins);
  return { ...DEFAULT_WIRING, layout, ...(yield* findOrder(layout)), module: yield* findModule() };
}

/** The self-test's picture: F1, F2 and so on, a module each, in reading order. */
export function testPicture(wiring: Wiring): { picture: Sketch; leds: Led[] } {
  const { width, height } = LAYOUTS[wiring.layout];
  const picture = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width / 8 }, (_, across) => {
      const number = 1 + Math.floor(y / 8) * (width / 8) + across;
      return `${GLYPHS.F[y % 8] ?? '...'}.${GLYPHS[number][y % 8] ?? '...'}.`;
    }).join(''),
  );
  return { picture, leds: ledGrid(wiring).flatMap((row, y) => row.filter((_, x) => picture[y][x] === '#')) };
}
