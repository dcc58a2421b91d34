import { BOARDS, NO_LINK, type BoardName, type Pins } from './boards';
import { USB_MILLIAMPS } from './power';
import { DEFAULT_WIRING, type Wiring } from './wiring';

/** One handheld, with every default filled in. */
export interface Config extends Wiring {
  board: BoardName;
  pins: Pins;
  supplyMilliamps: number;
}

export const DEFAULT_BOARD: BoardName = 'pico';

export function configWith(choices: Partial<Omit<Config, 'pins'>> & { pins?: Partial<Pins> } = {}): Config {
  const board = choices.board ?? DEFAULT_BOARD;
  const pins = { ...BOARDS[board].defaults, ...NO_LINK, ...choices.pins };
  return { ...DEFAULT_WIRING, supplyMilliamps: USB_MILLIAMPS, ...choices, board, pins };
}
