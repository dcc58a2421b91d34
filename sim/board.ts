import type { BoardName } from '../hardware/boards';
import type { Files } from '../tools/stored/files';

/** Thrown out of `run` when the supply fails during a flash operation. */
export class PowerCut extends Error {}

export interface BoardOptions {
  board: BoardName;
  chipSelect: string;
  /** On the STM32 emulators, the link socket uses the serial port that would otherwise be the console. */
  hasLink?: boolean;
  /** The pins whose switch is a module that drives them: low at rest, and high when it is closed. */
  drivenPins?: string[];
  files: Files;
  /** The size of Storage, if it is to differ from the board's own. */
  storageBytes?: number;
  /**
   * Whether a USB cable is plugged in. Without one the board sleeps, as on a battery. Only the RP2040 emulator has USB.
   */
  usb?: boolean;
  /** The true rate of the Espruino Pico's clock oscillator, which Espruino takes to be 32,000. */
  oscillatorHz?: number;
  /** The STM32 emulators can use the datasheet's longest times for writing and erasing. */
  flashTimes?: 'typical' | 'worst';
  /** The path of an Espruino image for the emulator, in place of the usual one. */
  image?: string;
}

/** Returns the level at which a switch holds the pin, or undefined if the pin is left floating. */
export function levelBySwitch(
  { drivenPins }: BoardOptions,
  closedSwitches: Set<string>,
  pin: string,
): number | undefined {
  if (drivenPins?.includes(pin)) return Number(closedSwitches.has(pin));
  return closedSwitches.has(pin) ? 0 : undefined;
}

/**
 * An Espruino board in virtual time. It is either simulated (espruino/), or the real firmware on an emulator (rig/).
 */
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
  /** Counts erases and writes. The power fails halfway through the operation whose number is `cutAt`. */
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
