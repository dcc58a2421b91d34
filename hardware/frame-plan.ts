import { chipCount, LAYOUTS } from './layouts';
import { isChainedByRows, MODULES, type ModuleType, type Side, type Wiring } from './wiring';

/** How the picture becomes SPI frames for one wiring. firmware/drivers/frames.ts carries it out. */
export interface FramePlan {
  /** The display is drawn with x and y swapped, which makes rows of modules the strips. The rest is said of that picture. */
  isTransposed: boolean;
  /** A register drives a row of the display, not a column. */
  registersAreRows: boolean;
  /** The picture's bytes are not yet register values, and each strip has to be redrawn. */
  repacks: boolean;
  /** The eight frames. A word is two bytes: its register, and a place for its value. */
  words: Uint8Array;
  /** From the left: how and where a strip's values are drawn into the words, and in which order its bits are repacked. */
  strips: { rotation: number; reflect: boolean; x: number; y: number; firstWord: number; msbFirst: boolean }[];
}

const OPPOSITE: Record<Side, Side> = { left: 'right', right: 'left', top: 'bottom', bottom: 'top' };
const TRANSPOSED: Record<Side, Side> = { left: 'top', top: 'left', right: 'bottom', bottom: 'right' };

interface Strip extends ModuleType {
  /** Its words' first place in a frame. The farthest chip's word is sent first. */
  firstWord: number;
  chainsDownwards: boolean;
}

/** The strips from the left. A serpentine's second strip is the first one turned over. */
function stripsOf(wiring: Wiring): Strip[] {
  const { width, height } = LAYOUTS[wiring.layout];
  const isByRows = isChainedByRows(wiring);
  const module = MODULES[wiring.module];
  const [firstRegister, firstBit] = [module.firstRegister, module.firstBit].map((side) =>
    isByRows ? TRANSPOSED[side] : side,
  );
  const corner = [wiring.chain === 'top-down', wiring.firstStrip === 'left'];
  const [chainsDownwards, beginsLeft] = isByRows ? corner.reverse() : corner;
  const first = { firstRegister, firstBit, chainsDownwards, firstWord: chipCount(wiring.layout) - height / 8 };
  if (width === 8) return [first];

  const turnedOver = {
    firstRegister: OPPOSITE[firstRegister],
    firstBit: OPPOSITE[firstBit],
    chainsDownwards: !chainsDownwards,
  };
  const second = { ...first, ...(wiring.strips === 'serpentine' && turnedOver), firstWord: 0 };
  return beginsLeft ? [first, second] : [second, first];
}

export function planFrames(wiring: Wiring): FramePlan {
  const strips = stripsOf(wiring);
  const chips = chipCount(wiring.layout);
  const chipsPerStrip = chips / strips.length;
  const registersAreRows = ['top', 'bottom'].includes(strips[0].firstRegister);

  const words = new Uint8Array(16 * chips);
  for (const { firstWord, firstRegister } of strips) {
    for (let frame = 0; frame < 8; frame++) {
      const register = ['left', 'top'].includes(firstRegister) ? frame + 1 : 8 - frame;
      for (let word = 0; word < chipsPerStrip; word++) words[2 * (frame * chips + firstWord + word)] = register;
    }
  }

  return {
    isTransposed: isChainedByRows(wiring),
    registersAreRows,
    repacks: strips.some(({ firstBit }) => firstBit !== 'top'),
    words,
    strips: strips.map(({ firstWord, chainsDownwards, firstBit }) => {
      // A strip that chains downwards is drawn mirrored, as its top module's word is sent last.
      const start = chainsDownwards ? chips - firstWord - chipsPerStrip : firstWord;
      // Repacking reads a byte from its top bit, which leaves rows in reverse. The quarter turn puts that right.
      const placing = registersAreRows
        ? { rotation: chainsDownwards ? 1 : 3, x: 0, y: start }
        : { rotation: 0, x: start, y: 8 };
      return { ...placing, reflect: chainsDownwards, firstWord, msbFirst: firstBit === 'top' || firstBit === 'right' };
    }),
  };
}
