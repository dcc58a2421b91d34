import type { BoardName } from '../hardware/boards';
import type { Files } from '../tools/stored/files';

/** Thrown out of `run` when the supply fails during a flash operation. */
export class PowerCut extends Error {}

export interface BoardOptions {
  board: BoardName;
  chipSelect: string;
  /** On the STM32 rigs the link socket takes the place of the console. */
  hasLink?: boolean;
  /** The pins whose switch is a module that drives them: low at rest, and high when it is closed. */
  drivenPins?: string[];
  files: Files;
  /** In place of the board's own. */
  storageBytes?: number;
  /** Without a cable the board runs on its battery, and sleeps. Only the RP2040 rig has one. */
  usb?: boolean;
  /** The true rate of the Espruino Pico's clock oscillator, which Espruino takes to be 32,000. */
  oscillatorHz?: number;
  /** The STM32 rigs can take the datasheet's longest times to write and erase. */
  flashTimes?: 'typical' | 'worst';
  /** For the rig: the path of an Espruino image, in place of the usual one. */
  image?: string;
}

/** What a switch holds the pin at, if anything. */
export function levelBySwitch(
  { drivenPins }: BoardOptions,
  closedSwitches: Set<string>,
  pin: string,
): number | undefined {
  if (drivenPins?.includes(pin)) return Number(closedSwitches.has(pin));
  return closedSwitches.has(pin) ? 0 : undefined;
}

/** An Espruino board in virtual time: the fake in espruino/, or the real firmware in rig/. */
export interface Board {
  /** Milliseconds since it was made. */
  readonly ms: number;
  /** What it has printed. */
  readonly output: string;
  /** Restarts by the watchdog or `E.reboot()`. */
  readonly resets: number;
  /** The piezo's frequency, or 0. */
  readonly toneHz: number;
  readonly armedTimers: number;
  readonly files: Files;
  /** Erase and program operations so far. The supply fails halfway through number `cutAt`. */
  readonly flashOperations: number;
  cutAt: number;
  /** Called with the bytes of each SPI transfer as chip select rises. */
  onLatch: (bytes: number[]) => void;
  onOutput: (text: string) => void;
  /** Called with what it sends on the link cable, a character a byte. */
  onCable: (bytes: string) => void;

  /** Runs for `ms`, or until `done()` holds. Returns whether it held. */
  run(ms: number, done?: () => boolean): boolean;
  /** Closes or opens a switch between the pin and ground. */
  setSwitch(pin: string, closed: boolean): void;
  receiveFromCable(bytes: string): void;
  /** Sends text to its console. */
  type(text: string): void;
  /** The value of an expression, by way of JSON. */
  evaluate(expression: string): unknown;
  powerCycle(): void;
}
