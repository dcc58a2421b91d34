// Where each LED of a built handheld is wired. It shares nothing with the driver's mapping, which it is there to check.
import { LAYOUTS } from './layouts';
import { isChainedByRows, type ModuleName, type Wiring } from './wiring';

/** An LED of an upright module, as [register, bit]. */
const MODULE_LEDS: Record<ModuleName, (x: number, y: number) => [number, number]> = {
  'fc-16': (x, y) => [x + 1, y],
  parola: (x, y) => [x + 1, 7 - y],
  icstation: (x, y) => [8 - x, 7 - y],
  generic: (x, y) => [y + 1, 7 - x],
  'right-top': (x, y) => [8 - x, y],
  'top-left': (x, y) => [y + 1, x],
  'bottom-left': (x, y) => [8 - y, x],
  'bottom-right': (x, y) => [8 - y, 7 - x],
};

export interface Led {
  chip: number;
  register: number;
  bit: number;
}

function ledByRows(x: number, y: number, wiring: Wiring): Led {
  const isSecondRow = y >= 8 === (wiring.chain === 'top-down');
  const isUpsideDown = isSecondRow && wiring.strips === 'serpentine';
  const [across, down] = isUpsideDown ? [15 - x, 7 - (y % 8)] : [x, y % 8];
  const [register, bit] = MODULE_LEDS[wiring.module](across % 8, down);
  return { chip: 2 * Number(isSecondRow) + Number(across >= 8 === (wiring.firstStrip === 'left')), register, bit };
}

function ledByColumns(x: number, y: number, wiring: Wiring): Led {
  const { width, height } = LAYOUTS[wiring.layout];
  const isSecondStrip = width > 8 && x >= 8 === (wiring.firstStrip === 'left');
  const isUpsideDown = isSecondStrip && wiring.strips === 'serpentine';
  const across = isUpsideDown ? 7 - (x % 8) : x % 8;
  const down = isUpsideDown ? height - 1 - y : y;
  const fromInput = wiring.chain === 'top-down' ? down : height - 1 - down;
  const [register, bit] = MODULE_LEDS[wiring.module](across, down % 8);
  return { chip: Math.floor((fromInput + (isSecondStrip ? height : 0)) / 8), register, bit };
}

/** Returns the LEDs, indexed by y and then by x. */
export function ledGrid(wiring: Wiring): Led[][] {
  const { width, height } = LAYOUTS[wiring.layout];
  const ledAt = isChainedByRows(wiring) ? ledByRows : ledByColumns;
  return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => ledAt(x, y, wiring)));
}

/** The MAX7219's registers beside its eight rows. */
export const REGISTER = { decode: 0x9, intensity: 0xa, scanLimit: 0xb, awake: 0xc, test: 0xf };
