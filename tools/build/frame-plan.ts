import type { FramePlan } from '../../hardware/build-input';
import { chipCount, LAYOUTS } from '../../hardware/layouts';
import { MODULES, type ModuleType, type Side, type Wiring } from '../../hardware/wiring';

const OPPOSITE: Record<Side, Side> = { left: 'right', right: 'left', top: 'bottom', bottom: 'top' };

interface Strip extends ModuleType {
  /** Its words' first place in a frame. The farthest chip's word is sent first. */
  firstWord: number;
  chainsDownwards: boolean;
}

/** The strips from the left. A serpentine's second strip is the first one turned over. */
function stripsOf(wiring: Wiring): Strip[] {
  const { width, height } = LAYOUTS[wiring.layout];
  const { firstRegister, firstBit } = MODULES[wiring.module];
  const chainsDownwards = wiring.chain === 'top-down';
  const first = { firstRegister, firstBit, chainsDownwards, firstWord: chipCount(wiring.layout) - height / 8 };
  if (width === 8) return [first];

  const turnedOver = {
    firstRegister: OPPOSITE[firstRegister],
    firstBit: OPPOSITE[firstBit],
    chainsDownwards: !chainsDownwards,
  };
  const second = { ...first, ...(wiring.strips === 'serpentine' && turnedOver), firstWord: 0 };
  return wiring.firstStrip === 'left' ? [first, second] : [second, first];
}

export function planFrames(wiring: Wiring): FramePlan {
  const strips = stripsOf(wiring);
  const chips = chipCount(wiring.layout);
  const chipsPerStrip = chips / strips.length;
  const registersAreRows = ['top', 'bottom'].includes(strips[0].firstRegister);

  const words = new Array<number>(16 * chips).fill(0);
  for (const { firstWord, firstRegister } of strips) {
    for (let frame = 0; frame < 8; frame++) {
      const register = ['left', 'top'].includes(firstRegister) ? frame + 1 : 8 - frame;
      for (let word = 0; word < chipsPerStrip; word++) words[2 * (frame * chips + firstWord + word)] = register;
    }
  }

  return {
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
      return { ...placing, reflect: chainsDownwards, msbFirst: firstBit === 'top' || firstBit === 'right' };
    }),
  };
}
