import { chipCount, LAYOUTS } from './layouts';
import { isChainedByRows, MODULES, type ModuleType, type Side, type Wiring } from './wiring';

/** How the picture becomes SPI frames for one wiring. firmware/drivers/frames.ts carries it out. */
export interface FramePlan {
  /**
   * The display is drawn with x and y swapped, so that rows of modules become strips. The other fields describe that
   * swapped picture.
   */
  isTransposed: boolean;
  /** A register drives a row of the display, not a column. */
  registersAreRows: boolean;
  /** The picture's bytes are not yet register values, and each strip has to be redrawn. */
  repacks: boolean;
  /** The eight frames. A word is sent low byte first: its register, and then a place for its value. */
  words: Uint16Array;
  /** From the left: how and where a strip's values are drawn into the words, and in which order its bits are repacked. */
  strips: { rotation: number; reflect: boolean; x: number; y: number; firstWord: number; msbFirst: boolean }[];
}

const OPPOSITE: Record<Side, Side> = { left: 'right', right: 'left', top: 'bottom', bottom: 'top' };
const TRANSPOSED: Record<Side, Side> = { left: 'top', top: 'left', right: 'bottom', bottom: 'right' };

interface Strip extends ModuleType {
  /**
   * The index of the strip's first word in a frame. The word of the chip that is farthest from the board is sent first.
   */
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

  const words = new Uint16Array(8 * chips);
  for (const { firstWord, firstRegister } of strips) {
    for (let frame = 0; frame < 8; frame++) {
      const register = ['left', 'top'].includes(firstRegister) ? frame + 1 : 8 - frame;
      for (let word = 0; word < chipsPerStrip; word++) words[frame * chips + firstWord + word] = register;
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
      const [rotation, x, y] = registersAreRows ? [chainsDownwards ? 1 : 3, 0, start] : [0, start, 8];
      return {
        rotation,
        reflect: chainsDownwards,
        x,
        y,
        firstWord,
        msbFirst: firstBit === 'top' || firstBit === 'right',
      };
    }),
  };
}
