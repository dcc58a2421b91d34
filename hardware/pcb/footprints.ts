// Each part's holes and outline in millimetres, as seen from above the part, with x to the right and y up.

export interface Point {
  x: number;
  y: number;
}

/** A pad with no name is a plain hole, with no copper. Pads that share a name are joined inside the part. */
export interface Pad extends Point {
  name?: string;
  drill: number;
  /** Where its name is printed, measured from the pad. */
  label?: Point;
}

/** The middle of the part's outline, its size, and how far it stands above the board. */
export interface Body extends Point {
  width: number;
  length: number;
  height: number;
  isRound?: true;
}

export interface Footprint {
  /** Where the figures come from. */
  source: string;
  pads: Pad[];
  body: Body;
}

const PITCH = 2.54;
const [RIGHT, UP] = [
  { x: PITCH, y: 0 },
  { x: 0, y: PITCH },
];

function row(names: string, first: Point, step: Point, label?: Point, drill = 1): Pad[] {
  return names
    .split(' ')
    .map((name, at) => ({ name, x: first.x + at * step.x, y: first.y + at * step.y, drill, label }));
}

/** A module on header pins stands on the 8.5 mm socket and the header's 2.5 mm spacer. */
export const SOCKET_HEIGHT = 11;

/** Both boards are drawn with their USB end down, and the first pin of each row at y = 0. */
export const ESP32_DEVKIT: Footprint = {
  source: "the DOIT DevKit V1's pin-out, checked against Wokwi's model of it",
  pads: [
    ...row('VIN', { x: -12.7, y: 0 }, UP, { x: 0, y: -1.8 }),
    ...row('GND D13 D12 D14 D27 D26 D25 D33 D32 D35 D34 VN VP EN', { x: -12.7, y: PITCH }, UP, { x: -2.5, y: 0 }),
    ...row('3V3 GND D15 D2 D4 D16 D17 D5 D18 D19 D21 RX0 TX0 D22 D23', { x: 12.7, y: 0 }, UP, { x: 2.5, y: 0 }),
  ],
  body: { x: 0, y: 16, width: 28.3, length: 52, height: SOCKET_HEIGHT + 4.8 },
};

export const ESPRUINO_PICO: Footprint = {
  source: "Espruino's Eagle library, checked against PICO_R1_3.py in Espruino's source",
  pads: [
    ...row('BAT B15 B14 B13 B10 B1 A7 A6 A5', { x: -6.35, y: 0 }, UP, { x: -2.5, y: 0 }),
    ...row('GND VCC 3V3 B3 B4 B5 B6 B7 A8', { x: 6.35, y: 0 }, UP, { x: 2.5, y: 0 }),
  ],
  body: { x: 0, y: 5.5, width: 15.3, length: 32.2, height: SOCKET_HEIGHT + 4 },
};

export const MINI_BOOST: Footprint = {
  source: "Adafruit's Eagle board for product 4654",
  pads: row('VIN GND 5V EN', { x: -3.81, y: 0 }, RIGHT, { x: 0, y: 2.4 }),
  body: { x: 0, y: 6.35, width: 11.43, length: 17.78, height: 7 },
};

/** It is drawn with its USB socket down, and that edge at y = 0. */
export const POWER_BOOST: Footprint = {
  source: "Adafruit's Eagle board for product 2465, revision B",
  pads: row('USB BAT VS EN GND LBO GND 5V', { x: 10.16, y: 12.83 }, UP, { x: 2.4, y: 0 }),
  body: { x: 0, y: 18.03, width: 22.86, length: 36.07, height: 10.2 },
};

export const DIP_14: Footprint = {
  source: "TI's package N, in the datasheet of the SN74AHCT125",
  pads: [
    ...row('1', { x: -7.62, y: -3.81 }, RIGHT, { x: -1.7, y: -0.6 }, 0.8),
    ...row('2 3 4 5 6 7', { x: -5.08, y: -3.81 }, RIGHT, undefined, 0.8),
    ...row('14 13 12 11 10 9 8', { x: -7.62, y: 3.81 }, RIGHT, undefined, 0.8),
  ],
  body: { x: 0, y: 0, width: 19.3, length: 5.4, height: 5.1 },
};

export const TACTILE_SWITCH: Footprint = {
  source: "Omron's B3F-1000, checked against KiCad's footprint of it",
  pads: [
    ...row('1 1', { x: -3.25, y: 2.25 }, { x: 6.5, y: 0 }),
    ...row('2 2', { x: -3.25, y: -2.25 }, { x: 6.5, y: 0 }),
  ],
  body: { x: 0, y: 0, width: 6, length: 6, height: 4.3 },
};

/** Its lever points down, and joins the middle pin to the pin on the side that it is slid to. */
export const SLIDE_SWITCH: Footprint = {
  source: "C&K's OS102011MA1QN1, by the figures of KiCad's footprint",
  pads: [
    ...row('OFF', { x: -2, y: 0 }, RIGHT, { x: -1.2, y: 3.2 }, 0.9),
    ...row('COMMON', { x: 0, y: 0 }, RIGHT, undefined, 0.9),
    ...row('ON', { x: 2, y: 0 }, RIGHT, { x: 1.2, y: 3.2 }, 0.9),
    ...row('FRAME FRAME', { x: -4.1, y: 0 }, { x: 8.2, y: 0 }, undefined, 1.4),
  ],
  body: { x: 0, y: 0, width: 8.6, length: 4.4, height: 4.7 },
};

/** Its mouth points down. The tip is TX and the ring RX. Round holes take its flat pins, as slots cost extra. */
export const STEREO_JACK: Footprint = {
  source: "Same Sky's (CUI's) SJ1-3523N, by the figures of KiCad's footprint",
  pads: [
    ...row('GND', { x: 0, y: 0 }, RIGHT, { x: 0, y: -2.2 }, 1.5),
    ...row('RX TX', { x: -5, y: 5 }, { x: 10, y: 0 }, { x: 0, y: -2.4 }, 1.5),
    ...[
      [-5, 0],
      [5, 0],
      [-5, -2.5],
      [5, -2.5],
      [0, 5],
    ].map(([x, y]) => ({ x, y, drill: 1.2 })),
  ],
  body: { x: 0, y: 1.6, width: 12, length: 12.2, height: 6 },
};

export const PIEZO: Footprint = {
  source: "TDK's PS1240P02BT, checked against KiCad's footprint of it",
  pads: row('1 2', { x: -2.5, y: 0 }, { x: 5, y: 0 }),
  body: { x: 0, y: 0, width: 12.2, length: 12.2, height: 6.5, isRound: true },
};

export const RESISTOR: Footprint = {
  source: "Yageo's CFR-25, with its leads bent to 0.4 inch",
  pads: row('1 2', { x: -5.08, y: 0 }, { x: 10.16, y: 0 }, undefined, 0.8),
  body: { x: 0, y: 0, width: 7.6, length: 2.4, height: 2.6 },
};

/** K, the cathode, is the end with the stripe. */
export const DIODE: Footprint = {
  source: 'the DO-41 package, with its leads bent to 0.4 inch',
  pads: row('K A', { x: -5.08, y: 0 }, { x: 10.16, y: 0 }, { x: 0, y: -1.9 }, 1.1),
  body: { x: 0, y: 0, width: 7.4, length: 2.7, height: 3 },
};

export const CERAMIC_CAPACITOR: Footprint = {
  source: "Vishay's K series, size 15, with leads 2.5 mm apart",
  pads: row('1 2', { x: -1.25, y: 0 }, { x: 2.5, y: 0 }, undefined, 0.8),
  body: { x: 0, y: 0, width: 4, length: 2.6, height: 5.6 },
};

export const ELECTROLYTIC_CAPACITOR: Footprint = {
  source: "Nichicon's UVR, 6.3 by 11 mm",
  pads: row('+ -', { x: -1.25, y: 0 }, { x: 2.5, y: 0 }, { x: 0, y: 1.7 }, 0.8),
  body: { x: 0, y: 0, width: 6.3, length: 6.3, height: 12.5, isRound: true },
};

/** A row of holes for wires or header pins. */
export function holes(names: string): Footprint {
  const width = PITCH * names.split(' ').length;
  return {
    source: 'a pitch of 0.1 inch',
    pads: row(names, { x: (PITCH - width) / 2, y: 0 }, RIGHT, { x: 0, y: -2.8 }),
    body: { x: 0, y: 0, width, length: PITCH, height: 4 },
  };
}
