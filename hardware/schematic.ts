// The circuit, as nets: lists of terminals that are joined. A terminal is a part's name and the name of one of its pins.
import { BOARDS, BUTTONS, usualLink, type LinkRole, type PinRole } from './boards';

/** The gates of the 74AHCT125 that are used, by its pins. */
export const GATES = [
  { role: 'mosi', input: 2, output: 3, signal: 'DIN' },
  { role: 'sck', input: 5, output: 6, signal: 'CLK' },
  { role: 'cs', input: 9, output: 8, signal: 'CS' },
] as const;
/** Its ground, its four enables and its spare input. */
export const GROUNDED_PINS = [1, 4, 7, 10, 12, 13];
/** The ESP32's pins that the game leaves free, and that have no say in how it boots but for its log. */
export const SPARE_PINS = ['D15', 'D16', 'D17', 'D34', 'D35'];

/** The circuit board has sockets for both of these, and a builder fits one. */
const SOCKETED = ['esp32', 'pico'] as const;

const pinsFor = (role: PinRole | LinkRole): string[] =>
  SOCKETED.map((board) => `${board} ${{ ...BOARDS[board].defaults, ...usualLink(board) }[role]}`);
const onBothStrips = (pin: string): string[] => [`leftStrip ${pin}`, `rightStrip ${pin}`];
const [dataGate, clockGate, selectGate] = GATES;

export const NETS: Record<string, string[]> = {
  // The LEDs are fed from here alone, so their current never passes a board's USB diode.
  '5V': ['miniBoost 5V', 'powerBoost 5V', 'diode A', 'shifter 14', 'bypass 1', 'bulk +', ...onBothStrips('VCC')],
  // The diode keeps USB from feeding the LEDs or the converter, so it can be plugged in with the switch either way.
  VIN: ['diode K', 'esp32 VIN', 'pico BAT'],
  BATTERY: ['battery +', 'miniBoost VIN'],
  // Both converters disconnect their output while this is grounded.
  ENABLE: ['switch COMMON', 'miniBoost EN', 'powerBoost EN'],
  '3V3': ['esp32 3V3', 'pico 3V3', 'pullUp 1', 'spare 3V3'],
  GND: [
    ...['esp32', 'pico', 'miniBoost', 'powerBoost', 'leftStrip', 'rightStrip', 'link', 'spare'].map(
      (part) => `${part} GND`,
    ),
    ...['battery -', 'bulk -', 'bypass 2', 'piezo 2', 'switch OFF'],
    ...GROUNDED_PINS.map((pin) => `shifter ${pin}`),
    ...BUTTONS.map((button) => `${button} 2`),
  ],
  MOSI: [...pinsFor('mosi'), `shifter ${dataGate.input}`],
  SCK: [...pinsFor('sck'), `shifter ${clockGate.input}`],
  SELECT: [...pinsFor('cs'), `shifter ${selectGate.input}`, 'pullUp 2'],
  DIN: [`shifter ${dataGate.output}`, 'leftStrip DIN'],
  CHAIN: ['chain DOUT', 'rightStrip DIN'],
  CLK: [`shifter ${clockGate.output}`, ...onBothStrips('CLK')],
  CS: [`shifter ${selectGate.output}`, ...onBothStrips('CS')],
  ...Object.fromEntries(BUTTONS.map((button) => [button.toUpperCase(), [...pinsFor(button), `${button} 1`]])),
  TONE: [...pinsFor('piezo'), 'piezoResistor 1'],
  PIEZO: ['piezoResistor 2', 'piezo 1'],
  TX: [...pinsFor('linkTx'), 'txResistor 1'],
  LINK_TX: ['txResistor 2', 'link TX'],
  RX: [...pinsFor('linkRx'), 'rxResistor 1'],
  LINK_RX: ['rxResistor 2', 'link RX'],
  ...Object.fromEntries(SPARE_PINS.map((pin) => [pin, [`esp32 ${pin}`, `spare ${pin}`]])),
};

export function netOf(terminal: string): string | undefined {
  return Object.keys(NETS).find((net) => NETS[net].includes(terminal));
}
