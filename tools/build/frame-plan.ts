import type { FramePlan } from '../../hardware/build-input';
import { chipCount, LAYOUTS } from '../../hardware/layouts';
import { MODULES, type ModuleType, type Side, type Wiring } from '../../hardware/wiring';

const OPPOSITE: Record<Side, Side> = { left: 'right', right: 'left', top: 'bottom', bottom: 'top' };

/** The module on this strip, counted from the left, with a second serpentine strip turned over. */
function moduleOn(strip: number, wiring: Wiring): ModuleType {
  const type = MODULES[wiring.module];
  const turnedOver = wiring.strips === 'serpentine' && strip !== firstStripIndex(wiring);
  return turnedOver ? { firstRegister: OPPOSITE[type.firstRegister], firstBit: OPPOSITE[type.firstBit] } : type;
}

function firstStripIndex(wiring: Wiring): number {
  return wiring.firstStrip === 'right' ? LAYOUTS[wiring.layout].width / 8 - 1 : 0;
}

/** Where each chip sits, in the order in which a latch's words are sent: the farthest first. */
function chipsFarthestFirst(wiring: Wiring): { strip: number; tier: number }[] {
  const tiers = LAYOUTS[wiring.layout].height / 8;
  return Array.from({ length: chipCount(wiring.layout) }, (_, chip) => {
    const onSecondStrip = chip >= tiers;
    const upwards = (wiring.chain === 'bottom-up') !== (onSecondStrip && wiring.strips === 'serpentine');
    return {
      strip: firstStripIndex(wiring) ^ Number(onSecondStrip),
      tier: upwards ? tiers - 1 - (chip % tiers) : chip % tiers,
    };
  }).reverse();
}

/** The longest run, in words, into which every latch divides with its words side by side in memory. */
function longestRun(latches: number[][]): number {
  const dividesInto = (length: number): boolean =>
    latches.every((words) => words.every((word, at) => at % length === 0 || word === words[at - 1] + 1));
  return [4, 2].find((length) => latches[0].length % length === 0 && dividesInto(length)) ?? 1;
}

function plan(wiring: Wiring, reversed: boolean): FramePlan {
  const { width } = LAYOUTS[wiring.layout];
  const strips = Array.from({ length: width / 8 }, (_, strip) => moduleOn(strip, wiring));
  const registersAreRows = ['top', 'bottom'].includes(strips[0].firstRegister);
  const words = new Array<number>(8 * width).fill(0);

  const latches = Array.from({ length: 8 }, (_, line) =>
    chipsFarthestFirst(wiring).map(({ strip, tier }) => {
      // A strip is repacked as an image, which Espruino reads from the top bit down: rows come out in reverse.
      const byte = 32 * strip + (registersAreRows ? 8 * tier + 7 - line : 4 * line + tier);
      const word = reversed ? 4 * width - 1 - byte : byte;
      words[2 * word] = ['left', 'top'].includes(strips[strip].firstRegister) ? line + 1 : 8 - line;
      return word;
    }),
  );

  const runWords = longestRun(latches);
  const repacking = strips.map(({ firstBit }) => ({
    verticalBytes: registersAreRows,
    msbFirst: firstBit === 'top' || firstBit === 'right',
  }));
  return {
    registersAreRows,
    repacking: strips.every(({ firstBit }) => firstBit === 'top') ? [] : repacking,
    reversed,
    words,
    runs: latches.flatMap((latch) => latch.filter((_, at) => at % runWords === 0).map((word) => 2 * word)),
    runBytes: 2 * runWords,
  };
}

/** Of the two orders in which the picture can be copied, takes the one that leaves a latch in fewer parts. */
export function planFrames(wiring: Wiring): FramePlan {
  const [forwards, backwards] = [plan(wiring, false), plan(wiring, true)];
  return backwards.runBytes > forwards.runBytes ? backwards : forwards;
}
