/** The firmware's `Button` is made from this. Another button goes last, and needs a default pin on each board. */
export const BUTTONS = ['left', 'right', 'down', 'drop', 'a', 'b', 'hold', 'start'] as const;
export type ButtonName = (typeof BUTTONS)[number];

export const PIN_ROLES = ['sck', 'mosi', 'cs', ...BUTTONS, 'piezo'] as const;
export type PinRole = (typeof PIN_ROLES)[number];

export const OPTIONAL_ROLES = ['drop', 'b', 'hold', 'piezo'] as const;
type OptionalRole = (typeof OPTIONAL_ROLES)[number];

/** The link socket needs both of its pins or neither. By default it has neither. */
export const LINK_ROLES = ['linkTx', 'linkRx'] as const;
export type LinkRole = (typeof LINK_ROLES)[number];
export type LinkPins = Record<LinkRole, string | null>;
export const NO_LINK: LinkPins = { linkTx: null, linkRx: null };

/** `null` is a part left unwired. */
export type Pins = Record<Exclude<PinRole, OptionalRole>, string> & Record<OptionalRole, string | null> & LinkPins;

export function isOptional(role: PinRole): boolean {
  return (OPTIONAL_ROLES as readonly string[]).includes(role);
}

/**
 * The build can join seldom used functions into one, which saves memory and costs time. These are the most characters
 * that such a joined function may have: one limit for code that runs outside play, and one for code that runs in it.
 * A limit of 0 joins nothing.
 */
export type MergeLimits = Record<'outsidePlay' | 'inPlay', number>;

export interface BoardType {
  title: string;
  /** `process.env.BOARD` on the board. */
  id: string;
  family: 'stm32' | 'esp32' | 'rp2040';
  /** The pins that are free for the handheld. */
  pins: string[];
  consolePins: string[];
  /** Pins that exist but cannot be used, by reason. */
  reservedPins: Record<string, string[]>;
  /** These are free on most boards of this type, but not all. They are used only if the config names them. */
  doubtfulPins: string[];
  pinsWithoutPwm: string[];
  /** These share an interrupt line with the pin that watches for USB during deep sleep. */
  pinsThatCannotWake: string[];
  spi: { device: string; sck: string[]; mosi: string[] }[];
  /** The serial ports that can serve the link. The first pins of the first port are the usual choice. */
  serial: ({ device: string } & Record<LinkRole, string[]>)[];
  defaults: Record<PinRole, string>;
  /** What the power budget sets aside for the board itself. */
  milliamps: number;
  /**
   * How many variable blocks (Espruino's unit of memory) the game needs at its peak, with its smallest buffer for
   * inputs.
   */
  blocks: number;
  /** How many blocks a new board of this type has. */
  usualBlocks: number;
  /** How much of the program Espruino's JIT is to compile into RAM, in characters. 0 where there is none. */
  jitCharacters: number;
  mergedCharacters: MergeLimits;
  /** Keeps time by an RC oscillator, which the flash command calibrates. */
  driftingClock?: true;
}

const list = (names: string): string[] => names.split(' ');

/** The names are in the order of `PIN_ROLES`. */
function defaultPins(names: string): Record<PinRole, string> {
  if (list(names).length !== PIN_ROLES.length)
    throw new Error(`hardware/boards.ts: defaultPins('${names}') needs one pin for each of ${PIN_ROLES.join(', ')}`);
  return Object.fromEntries(list(names).map((pin, index) => [PIN_ROLES[index], pin])) as Record<PinRole, string>;
}

const STM32 = {
  family: 'stm32',
  consolePins: list('B6 B7'),
  doubtfulPins: [],
  pinsWithoutPwm: list('A4'),
  pinsThatCannotWake: list('B9'),
  spi: [
    { device: 'SPI2', sck: list('B13 B10'), mosi: list('B15') },
    { device: 'SPI1', sck: list('A5 B3'), mosi: list('A7 B5') },
  ],
  serial: [{ device: 'Serial1', linkTx: list('B6'), linkRx: list('B7') }],
  milliamps: 50,
  jitCharacters: 1620,
} satisfies Partial<BoardType>;

const ESP32_PINS = 'D4 D5 D13 D14 D15 D16 D17 D18 D19 D21 D22 D23 D25 D26 D27 D32 D33';

const boards = {
  pico: {
    ...STM32,
    title: 'Espruino Pico',
    id: 'PICO_R1_3',
    usualBlocks: 5100,
    pins: list('B3 B4 B5 A5 A6 A7 A8 B1 B10 B13 B14 B15 A0 A1 A2 A3 A4 A10 B8 B9'),
    reservedPins: { 'belongs to USB': list('A9 A11 A12') },
    defaults: defaultPins('B13 B15 B14 B3 B4 A5 A6 A7 A8 B1 B10 B5'),
    driftingClock: true,
    blocks: 4400,
    mergedCharacters: { outsidePlay: 500, inPlay: 0 },
  },
  wifi: {
    ...STM32,
    title: 'Espruino WiFi',
    id: 'ESPRUINOWIFI',
    usualBlocks: 8200,
    pins: list('A0 A1 A4 A5 A6 A7 B0 B1 B3 B4 B5 B8 B9 B10 B13 B14 B15 A8 A10'),
    reservedPins: { 'belongs to USB': list('A9 A11 A12'), 'belongs to the WiFi module': list('A2 A3 A13 A14 A15') },
    defaults: defaultPins('B13 B15 B14 B3 B4 A5 A6 A7 A0 B1 B10 B5'),
    blocks: 5000,
    mergedCharacters: { outsidePlay: 0, inPlay: 0 },
  },
  esp32: {
    title: 'ESP32',
    id: 'ESP32',
    usualBlocks: 4000,
    family: 'esp32',
    pins: list(ESP32_PINS),
    consolePins: list('D1 D3'),
    reservedPins: {
      'belongs to the flash chip': list('D6 D7 D8 D9 D10 D11'),
      'decides how the board boots': list('D0 D2 D12'),
      'is an input with no pull-up': list('D34 D35 D36 D39'),
    },
    // A WROVER module has its PSRAM there.
    doubtfulPins: list('D16 D17'),
    pinsWithoutPwm: list('D25 D26'),
    pinsThatCannotWake: [],
    spi: [
      { device: 'SPI2', sck: list('D18'), mosi: list('D23') },
      { device: 'SPI1', sck: list('D14'), mosi: list('D13') },
    ],
    serial: [{ device: 'Serial2', linkTx: list(`D5 ${ESP32_PINS}`), linkRx: list(`D19 ${ESP32_PINS}`) }],
    defaults: defaultPins('D18 D23 D21 D13 D14 D25 D26 D27 D32 D33 D4 D22'),
    milliamps: 150,
    blocks: 2500,
    jitCharacters: 0,
    mergedCharacters: { outsidePlay: 2400, inPlay: 800 },
  },
  rp2040: {
    title: 'Raspberry Pi Pico',
    id: 'ESPR_RP2040_PICO',
    usualBlocks: 12000,
    family: 'rp2040',
    pins: list('D2 D3 D4 D5 D6 D7 D8 D9 D10 D11 D12 D13 D14 D15 D16 D17 D18 D19 D20 D21 D22 D26 D27 D28'),
    consolePins: list('D0 D1'),
    reservedPins: { 'is used on the board itself': list('D23 D24 D25 D29') },
    doubtfulPins: [],
    pinsWithoutPwm: [],
    pinsThatCannotWake: [],
    spi: [
      { device: 'SPI1', sck: list('D18 D2 D6 D22'), mosi: list('D19 D3 D7') },
      { device: 'SPI2', sck: list('D10 D14 D26'), mosi: list('D11 D15 D27') },
    ],
    serial: [
      { device: 'Serial1', linkTx: list('D12 D16'), linkRx: list('D13 D17') },
      { device: 'Serial2', linkTx: list('D20 D4 D8'), linkRx: list('D21 D5 D9') },
    ],
    defaults: defaultPins('D18 D19 D17 D2 D3 D4 D5 D6 D7 D8 D9 D15'),
    milliamps: 50,
    blocks: 3500,
    jitCharacters: 0,
    mergedCharacters: { outsidePlay: 0, inPlay: 0 },
  },
} satisfies Record<string, BoardType>;

export type BoardName = keyof typeof boards;
export const BOARDS: Record<BoardName, BoardType> = boards;
export const BOARD_NAMES = Object.keys(BOARDS) as BoardName[];

/** Returns the pins that the wizard may try or suggest, for a handheld that is known to use `named`. */
export function safePins(board: BoardName, named: Partial<Pins>): string[] {
  const { pins, doubtfulPins } = BOARDS[board];
  return pins.filter((pin) => !doubtfulPins.includes(pin) || Object.values(named).includes(pin));
}

/** The hardware SPI that reaches both pins, if one does. */
export function spiDevice(board: BoardName, { sck, mosi }: Pick<Pins, 'sck' | 'mosi'>): string | undefined {
  return BOARDS[board].spi.find((spi) => spi.sck.includes(sck) && spi.mosi.includes(mosi))?.device;
}

/** The serial port that reaches both pins, if one does. */
export function linkDevice(board: BoardName, pins: LinkPins): string | undefined {
  return BOARDS[board].serial.find((port) => LINK_ROLES.every((role) => port[role].includes(pins[role]!)))?.device;
}

export function usualLink(board: BoardName): Record<LinkRole, string> {
  const [{ linkTx, linkRx }] = BOARDS[board].serial;
  return { linkTx: linkTx[0], linkRx: linkRx[0] };
}
