// The tracks that carry the supply, on the back. They are laid here, as the router makes a track thin wherever that is
// easier. A track 1.2 mm wide carries 2.5 A with a rise of 10 °C.
import type { Point } from './footprints';
import { padsOf, PARTS, type PartName } from './placement';

export const POWER_TRACK_WIDTH = 1.2;

function pad(part: PartName, name: string): Point {
  const { x, y } = padsOf(PARTS[part]).find((each) => each.name === name)!;
  return { x, y };
}

const at = (x: number, y: number): Point => ({ x, y });
const from = (start: Point, y: number): Point[] => [start, at(start.x, y)];

/** The 5 V rail runs up the left edge, along the top and down the right edge. */
const [LOW_RAIL, TOP_RAIL] = [27, 59.55];

/** By net: each track as the points that it passes. */
export const POWER_TRACKS: Record<string, Point[][]> = {
  BATTERY: [[pad('battery', '+'), pad('miniBoost', 'VIN')]],
  VIN: [[pad('diode', 'K'), at(26.5, 14.5), pad('esp32', 'VIN'), pad('pico', 'BAT')]],
  '5V': [
    [...from(pad('miniBoost', '5V'), LOW_RAIL), at(-30.2, LOW_RAIL), pad('powerBoost', '5V')],
    [pad('shifter', '14'), at(-28.25, 17), ...from(pad('bypass', '1'), LOW_RAIL)],
    [pad('powerBoost', '5V'), at(-36.5, 33.4), at(-36.5, 45), at(-34.5, 47), at(-31.75, 47), pad('bulk', '+')],
    [
      pad('bulk', '+'),
      at(-31, 51),
      at(-31, TOP_RAIL),
      at(31, TOP_RAIL),
      at(31, 53),
      at(38, 46),
      at(38, 28.5),
      at(34.2, 24.7),
      pad('diode', 'A'),
    ],
    from(pad('leftStrip', 'VCC'), TOP_RAIL),
    from(pad('rightStrip', 'VCC'), TOP_RAIL),
  ],
};
