// The circuit, as what is joined to what. A terminal is a part's name and one of its legs.
import { BOARDS, BUTTONS, usualLink, type BoardName } from './boards';

/** The gates of the 74AHCT125 that are used, by its pins. */
export const GATES = [
  { role: 'mosi', input: 2, output: 3, signal: 'DIN' },
  { role: 'sck', input: 5, output: 6, signal: 'CLK' },
  { role: 'cs', input: 9, output: 8, signal: 'CS' },
] as const;
/** Its ground, its four enables and its spare input. */
export const GROUNDED_PINS = [1, 4, 7, 10, 12, 13];

export function netsOf(board: BoardName): string[][] {
  const pins = { ...BOARDS[board].defaults, ...usualLink(board) };
  const grounded = [...GROUNDED_PINS.map((pin) => `shifter ${pin}`), ...BUTTONS.map((button) => `${button} 2`)];
  return [
    ['supply 5V', 'board 5V', 'shifter 14', '100nF 1', '470uF +', 'matrix VCC'],
    ['supply GND', 'board GND', '100nF 2', '470uF -', 'matrix GND', 'piezo 2', 'link GND', ...grounded],
    ['board 3V3', '10k 1'],
    ...GATES.flatMap(({ role, input, output, signal }) => [
      [`board ${pins[role]}`, `shifter ${input}`, ...(role === 'cs' ? ['10k 2'] : [])],
      [`shifter ${output}`, `matrix ${signal}`],
    ]),
    ...BUTTONS.map((button) => [`board ${pins[button]}`, `${button} 1`]),
    [`board ${pins.piezo}`, '220R 1'],
    ['220R 2', 'piezo 1'],
    [`board ${pins.linkTx}`, '2k2-TX 1'],
    ['2k2-TX 2', 'link TX'],
    [`board ${pins.linkRx}`, '2k2-RX 1'],
    ['2k2-RX 2', 'link RX'],
  ];
}
