// What `RigBoard` needs from an emulated microcontroller.
import type { BoardOptions } from '../board';

/** The rest of the handheld, as the microcontroller meets it. */
export interface Peripherals {
  options: BoardOptions;
  levelBySwitch(pin: string): number | undefined;
  onLatch(bytes: number[]): void;
  onOutput(text: string): void;
  onCable(byte: number): void;
  /** Called when the watchdog or `E.reboot()` resets the chip. */
  onReset(): void;
  /** `work` is given the fraction of the operation that is to be done. If the power fails during it, this throws. */
  onFlashOperation(work: (share: number) => void): void;
}

/** One microcontroller, from power-on to power-off. */
export interface Machine {
  readonly nanos: number;
  readonly busyNanos: number;
  readonly asleep: boolean;
  readonly inDeepSleep: boolean;
  readonly toneHz: number;
  readonly flash: Buffer;

  runUntil(nanos: number): void;
  switchMoved(pin: string): void;
  /** Runs until the console listens. */
  awaitConsole(): void;
  type(bytes: Uint8Array): void;
  receiveFromCable(bytes: Uint8Array): void;
  /** Ends a machine that has a process of its own. */
  close?(): void;
}

export interface MachineType {
  /** Returns the flash of a new board, which holds only Espruino. */
  blankFlash(imagePath: string): Buffer;
  powerOn(flash: Buffer, peripherals: Peripherals): Machine;
}
