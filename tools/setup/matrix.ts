// Finds the layout, the module type and the chain's order from what the person sees.
import { GLYPHS } from '../../firmware/ui/glyphs';
import type { Pins } from '../../hardware/boards';
import { LAYOUTS, type LayoutName } from '../../hardware/layouts';
import { DEFAULT_WIRING, MODULE_NAMES, MODULES, type ModuleName, type Side, type Wiring } from '../../hardware/wiring';
import { ledGrid, type Led } from '../../hardware/leds';
import { adviseAndRetry, type Dialogue, type Sketch } from './dialogue';
import { MOST_CHIPS, type Probe } from './probe';
import { everySquare, onEdges, sketchOf, squareAt } from './sketches';

/** In the middle of a module, however it is wired. */
const square = (chip: number): Led[] => [4, 5].flatMap((register) => [3, 4].map((bit) => ({ chip, register, bit })));

const faults = ({ sck, mosi, cs }: Pins) => ({
  nothing:
    'Most likely the matrix has no power, or the wires go to its output end. Check VCC (5 V) and GND, and that ' +
    `${mosi} goes to DIN (not DOUT), ${sck} to CLK and ${cs} to CS. On a 74AHCT125, the enable pins must be at GND.`,
  everything:
    'The matrix has power but gets no proper data, and is in its test mode, which draws a lot of current. Most likely ' +
    `CLK and CS are swapped or loose, or GND is not shared. ${mosi} goes to DIN, ${sck} to CLK and ${cs} to CS.`,
  other:
    'Data gets lost on the way. Check the wires from the DOUT end of each strip to the DIN end of the next, ' +
    'keep them short, and fit the level shifter of wiring.md.',
});

/** Each answer comes with its sketch, if it has one. */
async function choose<Value extends string>(
  dialogue: Dialogue,
  question: string,
  answers: Partial<Record<Value, string>>,
  sketch: (value: Value) => Sketch | undefined,
): Promise<Value> {
  const sketches = Object.fromEntries(Object.keys(answers).map((value) => [value, sketch(value as Value)]));
  return (await dialogue.ask(question, answers, undefined, { answers: sketches as Partial<Record<Value, Sketch>> }))!;
}

async function findLayout(probe: Probe, dialogue: Dialogue, pins: Pins): Promise<LayoutName> {
  for (;;) {
    await probe.light(Array.from({ length: MOST_CHIPS }, (_, chip) => square(chip)).flat());
    const answers = {
      '16x32': 'Eight small squares, in two columns',
      '16x16': 'Four small squares, two above two',
      '8x32': 'Four small squares in a line',
      '8x16': 'Two small squares',
      '8x8': 'One small square',
      nothing: 'Nothing is lit',
      everything: 'Everything is lit',
      other: 'Something else',
    };
    const answer = await choose(
      dialogue,
      'Hold the handheld upright, as you will play. What do you see?',
      answers,
      (seen) => {
        if (seen === 'nothing' || seen === 'everything') return sketchOf('8x16', () => seen === 'everything');
        return seen === 'other' ? undefined : everySquare(seen);
      },
    );
    if (answer !== 'nothing' && answer !== 'everything' && answer !== 'other') return answer;
    await adviseAndRetry(dialogue, faults(pins)[answer]);
  }
}

async function findOrder(probe: Probe, dialogue: Dialogue, layout: LayoutName): Promise<Partial<Wiring>> {
  if (layout === '8x8') return {};
  const ends = { top: 'At the top', bottom: 'At the bottom' };
  const corners = {
    'top left': 'Top left',
    'top right': 'Top right',
    'bottom left': 'Bottom left',
    'bottom right': 'Bottom right',
  };
  const whereIs = async (
    chip: number,
    question: string,
    answers: Record<string, string>,
    side = '',
  ): Promise<string> => {
    await probe.light(square(chip));
    return choose<string>(dialogue, question, answers, (place) => squareAt(layout, `${place} ${side}`));
  };
  const first = await whereIs(0, 'One square is left. Where is it?', LAYOUTS[layout].width > 8 ? corners : ends);
  const [firstEnd, firstStrip = 'left'] = first.split(' ') as [string, Wiring['firstStrip']?];
  const chain = firstEnd === 'top' ? 'top-down' : 'bottom-up';
  if (LAYOUTS[layout].width === 8) return { chain };

  if (layout === '16x16') {
    const places = [];
    for (const chip of [1, 2])
      places.push((await whereIs(chip, 'The square has moved on. Where is it?', corners)).split(' '));
    const isByRows = places[0][0] === firstEnd;
    const isParallel = isByRows ? places[1][1] === firstStrip : places[1][0] === firstEnd;
    return {
      chain,
      firstStrip,
      chainedBy: isByRows ? 'rows' : 'columns',
      strips: isParallel ? 'parallel' : 'serpentine',
    };
  }

  const otherStrip = firstStrip === 'left' ? 'right' : 'left';
  const secondEnd = await whereIs(4, 'The square has moved to the other strip. Where is it?', ends, otherStrip);
  return { chain, firstStrip, strips: secondEnd === firstEnd ? 'parallel' : 'serpentine' };
}

async function findModule(probe: Probe, dialogue: Dialogue): Promise<ModuleName> {
  const firstRow = (bits: number[]): Led[] => bits.map((bit) => ({ chip: 0, register: 1, bit }));
  await probe.light(firstRow([0, 1, 2, 3, 4, 5, 6, 7]));
  const edges = { left: 'Its left edge', right: 'Its right edge', top: 'Its top edge', bottom: 'Its bottom edge' };
  const edge = await choose<Side>(dialogue, 'One 8x8 module shows a line. Along which of its edges?', edges, (side) =>
    onEdges(side),
  );
  await probe.light(firstRow([0]));
  const end = await choose<Side>(
    dialogue,
    'One dot of the line is left. At which end of it?',
    edge === 'left' || edge === 'right'
      ? { top: 'The top end', bottom: 'The bottom end' }
      : { left: 'The left end', right: 'The right end' },
    (side) => onEdges(edge, side),
  );
  return MODULE_NAMES.find((name) => MODULES[name].firstRegister === edge && MODULES[name].firstBit === end)!;
}

export async function findWiring(probe: Probe, dialogue: Dialogue, pins: Pins): Promise<Wiring> {
  const layout = await findLayout(probe, dialogue, pins);
  const order = await findOrder(probe, dialogue, layout);
  return { ...DEFAULT_WIRING, layout, ...order, module: await findModule(probe, dialogue) };
}

/** The self-test's picture: F1, F2 and so on, a module each, in reading order. */
function testPicture(layout: LayoutName): string[] {
  const { width, height } = LAYOUTS[layout];
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width / 8 }, (_, across) => {
      const number = 1 + Math.floor(y / 8) * (width / 8) + across;
      return `${GLYPHS.F[y % 8] ?? '...'}.${GLYPHS[number][y % 8] ?? '...'}.`;
    }).join(''),
  );
}

export async function confirmWiring(probe: Probe, dialogue: Dialogue, wiring: Wiring): Promise<boolean> {
  const picture = testPicture(wiring.layout);
  await probe.light(ledGrid(wiring).flatMap((row, y) => row.filter((_, x) => picture[y][x] === '#')));
  dialogue.say(
    picture
      .map((row) => `  ${[...row].join(' ')}`)
      .filter((row) => row.includes('#'))
      .join('\n')
      .replace(/((?:.*\n){5})/g, '$1\n'),
    picture,
  );
  return (
    (await dialogue.ask('Does the display read like this, with nothing mirrored or turned?', {
      yes: 'Yes',
      no: 'No',
    })) === 'yes'
  );
}
