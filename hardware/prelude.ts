// Makes the line of data, in front of the program, that says how one handheld is wired. This needs neither a compiler
// nor Node.
import { BUTTONS, linkDevice, spiDevice } from './boards';
import type { Config } from './config';
import { FLASH_MAPS, type Area } from './flash';
import { planFrames, type FramePlan } from './frame-plan';
import { maxIntensity } from './power';

/** What the source calls `wiring`. The build cannot shorten a name that the program is given. */
export const WIRING_NAME = '$w';

/** What the firmware finds in `wiring`. */
export interface WiringData<Pin, Spi, Serial> extends FramePlan {
  spi: Spi;
  sck: Pin;
  mosi: Pin;
  cs: Pin;
  piezo: Pin | null;
  link: Serial | null;
  linkPins: { tx: Pin; rx: Pin };
  /** Last button first, so that `digitalRead` gives one bit a button. Start's pin keeps an unwired button's place. */
  buttons: Pin[];
  /** A bit for each button that is wired. */
  wired: number;
  /** What the pin of a button reads while it is not pressed. */
  restLevel: 0 | 1;
  maxIntensity: number;
  /** The banks of the saves. If there are none, the game keeps them in files. */
  banks: Area[] | null;
}

/** The name of one of Espruino's own objects, such as `B3` or `SPI2`. */
function builtIn(name: string | undefined): string {
  if (name && /^([A-Z]+|Serial)\d+$/.test(name)) return name;
  throw new Error(`${JSON.stringify(name)} is not the name of a pin or a device`);
}

const data = (value: unknown): string => JSON.stringify(value).replaceAll('"', '');

export function wiringPrelude(config: Config, banks = FLASH_MAPS[config.board].banks): string {
  const { board, layout, pins } = config;
  const { isTransposed, registersAreRows, repacks, words, strips } = planFrames(config);
  const fields: Record<keyof WiringData<never, never, never>, string> = {
    piezo: pins.piezo === null ? 'null' : builtIn(pins.piezo),
    link: pins.linkTx ? builtIn(linkDevice(board, pins)) : 'null',
    linkPins: data(pins.linkTx ? { tx: builtIn(pins.linkTx), rx: builtIn(pins.linkRx!) } : {}),
    buttons: data(BUTTONS.map((button) => builtIn(pins[button] ?? pins.start)).reverse()),
    wired: data(BUTTONS.reduce((bits, button, bit) => (pins[button] ? bits | (1 << bit) : bits), 0)),
    restLevel: data(Number(config.pressedLevel === 'low')),
    spi: builtIn(spiDevice(board, pins)),
    sck: builtIn(pins.sck),
    mosi: builtIn(pins.mosi),
    cs: builtIn(pins.cs),
    // The page can try layouts that the supply could not feed.
    maxIntensity: data(Math.max(0, maxIntensity(board, layout, config.supplyMilliamps))),
    banks: data(banks ?? null),
    isTransposed: data(isTransposed),
    registersAreRows: data(registersAreRows),
    repacks: data(repacks),
    // Every word starts out as a register's number, which is a single digit.
    words: `new Uint16Array("${words.join('')}".split(""))`,
    strips: data(strips),
  };
  return `var ${WIRING_NAME}={${Object.entries(fields).map((field) => field.join(':'))}};`;
}
