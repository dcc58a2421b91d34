// What the rig needs of an emulated microcontroller.
import type { BoardOptions } from '../board';

/** The rest of the handheld, as the microcontroller meets it. */
export interface Surroundings {
  options: BoardOptions;
  levelBySwitch(pin: string): number | undefined;
  onLatch(bytes: number[]): void;
  onOutput(text: string): void;
  onCable(byte: number): void;
  /** By the watchdog or `E.reboot()`. */
  onReset(): void;
  /** `work` takes the share of the operation that gets done. If the supply fails meanwhile, this throws. */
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
}

export interface MachineType {
  /** The flash as sold: Espruino, and nothing else. */
  blankFlash(image: Buffer): Buffer;
  powerOn(flash: Buffer, surroundings: Surroundings): Machine;
}
