// Where each part and wire goes on a perfboard of 9 by 15 cm. All parts are on top, and all wires underneath.
import { BOARDS, BUTTONS, usualLink, type ButtonName } from './boards';

export const RECIPES = ['esp32', 'pico'] as const;
export type Recipe = (typeof RECIPES)[number];

export const [COLUMNS, ROWS] = [34, 54];
export const PITCH_MM = 2.54;

/** Seen from above, from the left and from the bottom, both from 1. */
export type Hole = [column: number, row: number];

export interface Part {
  title: string;
  legs: Record<string, Hole>;
  /** Its outline, by the middle in holes and the size in mm. Pads for loose wires have no height. */
  middle: Hole;
  size: [width: number, length: number, height: number];
}

export interface Step {
  title: string;
  parts: string[];
  /** Between two terminals. */
  wires: string[][];
  check: string;
}

const along = (names: string, [column, row]: Hole, across = 1, up = 0): Record<string, Hole> =>
  Object.fromEntries(names.split(' ').map((name, at) => [name, [column + across * at, row + up * at]]));

/** With USB to the left. `5V` is the pin that takes the supply. */
const MODULES: Record<Recipe, Part> = {
  // The DOIT DevKit V1, with 30 pins. Its two grounds are joined on it.
  esp32: {
    title: 'ESP32 DevKit V1',
    legs: {
      ...along('5V GND D13 D12 D14 D27 D26 D25 D33 D32 D35 D34 VN VP EN', [4, 41]),
      ...along('3V3 gnd D15 D2 D4 D16 D17 D5 D18 D19 D21 RX0 TX0 D22 D23', [4, 31]),
    },
    middle: [9.85, 36],
    size: [53, 28.2, 8],
  },
  // By the footprint in Espruino's own Eagle library.
  pico: {
    title: 'Espruino Pico',
    legs: { ...along('5V B15 B14 B13 B10 B1 A7 A6 A5', [2, 38]), ...along('GND VCC 3V3 B3 B4 B5 B6 B7 A8', [2, 33]) },
    middle: [3.875, 35.5],
    size: [33.7, 15.3, 7],
  },
};

/** The directions under the left thumb, the turns under the right, and Hold and Start above those. */
export const BUTTON_PLACES: Record<ButtonName, Hole> = {
  left: [3.5, 8],
  right: [15.5, 8],
  down: [9.5, 2],
  drop: [9.5, 14],
  a: [31.5, 8],
  b: [25.5, 3],
  hold: [24.5, 16],
  start: [31.5, 16],
};

/** Two legs that are diagonally opposite are used. The others are each joined inside to the one in their row. */
function switchAt(button: ButtonName): Part {
  const [x, y] = BUTTON_PLACES[button];
  const legs: Part['legs'] = { 1: [x - 2.5, y + 1], 2: [x + 2.5, y - 1], 3: [x + 2.5, y + 1], 4: [x - 2.5, y - 1] };
  return { title: button[0].toUpperCase() + button.slice(1), legs, middle: [x, y], size: [12, 12, 7.3] };
}

const resistor = (title: string, [x, y]: Hole): Part => ({
  title,
  legs: along('1 2', [x, y], 4),
  middle: [x + 2, y],
  size: [7, 2.5, 3],
});

export function partsOf(board: Recipe): Record<string, Part> {
  return {
    board: MODULES[board],
    supply: { title: 'Supply', legs: along('5V GND', [2, 53], 0, -2), middle: [2, 52], size: [2.5, 7.6, 0] },
    '470uF': { title: '470 µF', legs: along('+ -', [27, 53], 0, -2), middle: [24, 52], size: [13, 8, 8] },
    shifter: {
      title: '74AHCT125',
      legs: { ...along('1 2 3 4 5 6 7', [21, 44]), ...along('14 13 12 11 10 9 8', [21, 47]) },
      middle: [24, 45.5],
      size: [19, 6.4, 8.5],
    },
    '100nF': { title: '100 nF', legs: along('1 2', [19, 47], 0, -2), middle: [19, 46], size: [2.5, 5, 7] },
    '10k': resistor('10 kΩ', [22, 40]),
    matrix: {
      title: 'Matrix',
      legs: along('VCC GND DIN CS CLK', [32, 53], 0, -2),
      middle: [32, 49],
      size: [2.5, 23, 0],
    },
    ...Object.fromEntries(BUTTONS.map((button) => [button, switchAt(button)])),
    '220R': resistor('220 Ω', [23, 27]),
    piezo: { title: 'Piezo', legs: along('1 2', [30, 27], 3), middle: [31.5, 27], size: [12.2, 12.2, 8.5] },
    '2k2-TX': resistor('2.2 kΩ, TX', [9, 25]),
    '2k2-RX': resistor('2.2 kΩ, RX', [15, 23]),
    link: { title: 'Link', legs: along('TX RX GND', [3, 27], 0, -2), middle: [3, 25], size: [2.5, 12.7, 0] },
  };
}

/** Wires from each terminal to the next. */
const chain = (...terminals: string[]): string[][] =>
  terminals.slice(1).map((terminal, at) => [terminals[at], terminal]);
const shifter = (...pins: number[]): string[] => pins.map((pin) => `shifter ${pin}`);

export function stepsOf(board: Recipe): Step[] {
  const pins = { ...BOARDS[board].defaults, ...usualLink(board) };
  const pin = (role: keyof typeof pins): string => `board ${pins[role]}`;
  const others = BUTTONS.filter((button) => button !== 'start');
  return [
    {
      title: 'The board and its supply',
      parts: ['board', 'supply', '470uF'],
      wires: [...chain('board 5V', 'supply 5V', '470uF +'), ...chain('board GND', 'supply GND', '470uF -')],
      check: 'A meter finds no short between 5V and GND. On USB, the install page connects.',
    },
    {
      title: 'The matrix',
      parts: ['shifter', '100nF', '10k', 'matrix'],
      wires: [
        ...chain('matrix VCC', '470uF +', 'shifter 14', '100nF 1'),
        ...chain('matrix GND', '470uF -', ...shifter(10, 12, 13), '100nF 2', ...shifter(1, 4, 7)),
        ...chain(pin('mosi'), 'shifter 2'),
        ...chain(pin('sck'), 'shifter 5'),
        ...chain(pin('cs'), '10k 2', 'shifter 9'),
        ...chain('board 3V3', '10k 1'),
        ...chain('shifter 3', 'matrix DIN'),
        ...chain('shifter 6', 'matrix CLK'),
        ...chain('shifter 8', 'matrix CS'),
      ],
      check: `With the strips on their five pads${board === 'pico' ? ' and the supply on' : ''}, Install shows the title, perhaps scrambled.`,
    },
    {
      title: 'Start',
      parts: ['start'],
      wires: [...chain(pin('start'), 'start 1'), ...chain('board GND', 'start 2')],
      check: 'Start begins a game. Held at power-on, it brings the self-test.',
    },
    {
      title: 'The other buttons',
      parts: others,
      wires: [
        ...others.map((button) => [pin(button), `${button} 1`]),
        ...chain('a 2', 'start 2', 'hold 2'),
        ...chain(...['a', 'b', 'right', 'down', 'left', 'drop'].map((button) => `${button} 2`)),
      ],
      check: 'The self-test names each one. "Find the wiring" puts the picture right.',
    },
    {
      title: 'The piezo, if wanted',
      parts: ['220R', 'piezo'],
      wires: [...chain(pin('piezo'), '220R 1'), ...chain('220R 2', 'piezo 1'), ...chain('start 2', 'piezo 2')],
      check: 'A move clicks.',
    },
    {
      title: 'The link, if wanted',
      parts: ['2k2-TX', '2k2-RX', 'link'],
      wires: [
        ...chain(pin('linkTx'), '2k2-TX 1'),
        ...chain('2k2-TX 2', 'link TX'),
        ...chain(pin('linkRx'), '2k2-RX 1'),
        ...chain('2k2-RX 2', 'link RX'),
        ...chain('board GND', 'link GND'),
      ],
      check: 'Turn the link on in the wizard, and join TX to RX: the title shows 2P.',
    },
  ];
}

export function holeOf(board: Recipe, terminal: string): Hole {
  const [part, leg] = terminal.split(' ');
  return partsOf(board)[part].legs[leg];
}
