import { BOARDS, type BoardName } from './boards';
import { chipCount, LAYOUTS, type LayoutName } from './layouts';
import { fullestScreen } from './widgets';

const DARK_CHIP_MILLIAMPS = 8;
const FULL_CHIP_MILLIAMPS = 330;
const HIGHEST_INTENSITY = 15;
export const USB_MILLIAMPS = 500;

export function mostLitLeds(layout: LayoutName): number {
  return fullestScreen(LAYOUTS[layout]);
}

/** What one chip draws. The duty at intensity n is (2n+1)/32, and the full figure is for the highest. */
export function chipMilliamps(litLeds: number, intensity: number): number {
  const duty = (2 * intensity + 1) / (2 * HIGHEST_INTENSITY + 1);
  return DARK_CHIP_MILLIAMPS + ((FULL_CHIP_MILLIAMPS - DARK_CHIP_MILLIAMPS) / 64) * litLeds * duty;
}

/** What the whole handheld draws with its fullest screen. */
export function peakMilliamps(board: BoardName, layout: LayoutName, intensity: number): number {
  const chips = chipCount(layout);
  return BOARDS[board].milliamps + chips * chipMilliamps(mostLitLeds(layout) / chips, intensity);
}

/** The highest intensity that the supply can feed, or -1 if it cannot feed the lowest. */
export function maxIntensity(board: BoardName, layout: LayoutName, supplyMilliamps: number): number {
  let intensity = HIGHEST_INTENSITY;
  while (intensity >= 0 && peakMilliamps(board, layout, intensity) > supplyMilliamps) intensity--;
  return intensity;
}
