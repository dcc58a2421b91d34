// Where each part sits on the circuit board. Seen from the front, x runs right from the middle and y up from the bottom.
// The buttons and the flat parts are on the front, and everything tall is on the back.
import type { ButtonName } from '../boards';
import type { Optional } from '../recipes';
import { SPARE_PINS } from '../schematic';
import * as footprints from './footprints';
import type { Body, Footprint, Pad, Point } from './footprints';

export const PCB = { width: 80, length: 61, thickness: 1.6, corner: 6.5 };
export const SCREW_HOLES: Point[] = [
  { x: -8.2, y: 3.5 },
  { x: 36, y: 20 },
  { x: -35, y: 57 },
  { x: 35, y: 57 },
];
export const SCREW_DRILL = 3.4;
export const DPAD = { x: -21, y: 42, reach: 9 };

export type Side = 'front' | 'back';

export interface Part extends Point, Optional {
  /** Its designator, and then what is printed beside it. */
  title: string;
  footprint: Footprint;
  side: Side;
  /** Turned a quarter to the left, as seen from its own side. */
  isTurned?: true;
  /** Where the title is printed, measured from the part's place. */
  titleAt: Point;
}

function on(side: Side) {
  return (title: string, footprint: Footprint, x: number, y: number, titleAt = [0, 0], more?: Partial<Part>): Part => ({
    title,
    footprint,
    side,
    x,
    y,
    titleAt: { x: titleAt[0], y: titleAt[1] },
    ...more,
  });
}
const [front, back] = [on('front'), on('back')];
const button = (title: string, x: number, y: number): Part => front(title, footprints.TACTILE_SWITCH, x, y, [0, -4]);
const STRIP_PINS = 'VCC GND DIN CS CLK';

const buttons: Record<ButtonName, Part> = {
  left: button('S1 LEFT', DPAD.x - DPAD.reach, DPAD.y),
  right: button('S2 RIGHT', DPAD.x + DPAD.reach, DPAD.y),
  down: button('S3 DOWN', DPAD.x, DPAD.y - DPAD.reach),
  drop: button('S4 DROP', DPAD.x, DPAD.y + DPAD.reach),
  a: button('S5 A', 30.5, 43.5),
  b: front('S6 B', footprints.TACTILE_SWITCH, 16, 35.5),
  hold: button('S7 HOLD', 16, 50.5),
  start: button('S8 START', 9.8, 20),
};

/** By the names that schematic.ts uses. */
export const PARTS = {
  ...buttons,
  switch: front('S9 POWER', footprints.SLIDE_SWITCH, 9.8, 2.2, [9, 0]),
  pullUp: front('R1 10k', footprints.RESISTOR, 5, 42.5),
  piezoResistor: front('R2 220', footprints.RESISTOR, 5, 46),
  txResistor: front('R3 2k2', footprints.RESISTOR, 5, 35.5),
  rxResistor: front('R4 2k2', footprints.RESISTOR, 5, 39),
  diode: front('D1 1N5817', footprints.DIODE, 28.5, 19.6, [0, 0], { isTurned: true }),
  bypass: front('C1 100n', footprints.CERAMIC_CAPACITOR, -27, 19.2, [5.4, 0]),
  shifter: front('U1 74AHCT125', footprints.DIP_14, -19.5, 12),
  bulk: back('C2 470u', footprints.ELECTROLYTIC_CAPACITOR, -33, 50, [5.4, -3]),
  piezo: back('P1 PIEZO', footprints.PIEZO, 33, 32.6, [0, 2.5]),
  link: back('J1 LINK', footprints.STEREO_JACK, 30.2, 4.5, [3, 8.8]),
  leftStrip: back('J2 LEFT STRIP IN', footprints.holes(STRIP_PINS), -24, 57.6, [0, 2.2]),
  chain: back('J3 LEFT OUT', footprints.holes('DOUT'), -12.5, 57.6, [0, 2.2]),
  rightStrip: back('J4 RIGHT STRIP IN', footprints.holes(STRIP_PINS), -0.5, 57.6, [0, 2.2]),
  spare: back('J5 SPARE (ESP32)', footprints.holes(`3V3 GND ${SPARE_PINS.join(' ')}`), 20, 57.6, [0, 2.2], {
    only: 'esp32',
  }),
  battery: back('J6 3xAA', footprints.holes('- +'), -11, 23.5, [0, 2.3], { only: 'aa' }),
  esp32: back('U2 ESP32, USB DOWN', footprints.ESP32_DEVKIT, 9.8, 10.5, [0, -3], { only: 'esp32' }),
  pico: back('U3 PICO', footprints.ESPRUINO_PICO, 9.8, 10.5, [0, 1.5], { only: 'pico' }),
  miniBoost: back('U4 MINIBOOST', footprints.MINI_BOOST, -21, 23.5, [0, -2], { only: 'aa' }),
  powerBoost: back('U5 POWERBOOST, USB DOWN', footprints.POWER_BOOST, -23.6, 0, [0, 3], { only: 'lipo' }),
} satisfies Record<string, Part>;

export type PartName = keyof typeof PARTS;

/** Turns a point of a part's footprint into a point of the board. */
export function onBoard(part: Part, { x, y }: Point): Point {
  const [across, up] = part.isTurned ? [-y, x] : [x, y];
  return { x: part.x + (part.side === 'back' ? -across : across), y: part.y + up };
}

export function padsOf(part: Part): Pad[] {
  return part.footprint.pads.map((pad) => ({
    ...pad,
    ...onBoard(part, pad),
    label: pad.label && onBoard(part, { x: pad.x + pad.label.x, y: pad.y + pad.label.y }),
  }));
}

export function bodyOf(part: Part): Body {
  const { body } = part.footprint;
  return { ...body, ...onBoard(part, body), ...(part.isTurned && { width: body.length, length: body.width }) };
}

/** A ring of 0.35 mm is easy to solder, and leaves room for a track between two pins of a header. */
export const copperOf = ({ name, drill }: Pad): number => (name ? drill + 0.7 : drill);
