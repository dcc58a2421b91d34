import { BOARDS, NO_LINK, type BoardName, type Pins } from './boards';
import { USB_MILLIAMPS } from './power';
import { DEFAULT_WIRING, type Wiring } from './wiring';

/** One handheld, with every default filled in. */
export interface Config extends Wiring {
  board: BoardName;
  pins: Pins;
  /** What a button's pin reads while it is pressed. */
  pressedLevel: (typeof LEVELS)[number];
  supplyMilliamps: number;
}

export const LEVELS = ['low', 'high'] as const;
export const DEFAULT_BOARD: BoardName = 'pico';

export function configWith(choices: Partial<Omit<Config, 'pins'>> & { pins?: Partial<Pins> } = {}): Config {
  const board = choices.board ?? DEFAULT_BOARD;
  const pins = { ...BOARDS[board].defaults, ...NO_LINK, ...choices.pins };
  return { ...DEFAULT_WIRING, pressedLevel: 'low', supplyMilliamps: USB_MILLIAMPS, ...choices, board, pins };
}
