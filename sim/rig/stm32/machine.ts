// The Espruino Pico and the Espruino WiFi, with no USB cable.
import { readFileSync } from 'node:fs';
import type { Machine, MachineType, Peripherals } from '../machine';
import { FLASH_BYTES } from './chip/bus';
import { Chip } from './chip/chip';
import { FLASH_TIMES } from './chip/flash';
import { Console } from './console';
import { Socket } from './socket';

/** Flash shows both here and at 0. */
const FLASH_BASE = 0x08000000;
const NOMINAL_OSCILLATOR_HZ = 32000;
/** After a reset Espruino waits for USB, and only then takes up the serial port. */
const CONSOLE_OPENS_NANOS = 1450e6;
const PINS = Array.from({ length: 16 }, (_, pin) => pin);
/** The alternate functions that join a pin to a timer. */
const TIMER_FUNCTIONS = [1, 2, 3];

interface Model {
  title: string;
  ramBytes: number;
  hasCrystal: boolean;
  imageAt: number;
}

class Stm32Machine implements Machine {
  readonly #chip: Chip;
  /** What is on the pins of USART1. */
  readonly #port: Console | Socket;
  #shifted: number[] = [];
  #resetAtNanos = 0;

  constructor(
    model: Model,
    readonly flash: Buffer,
    { options, levelBySwitch, onLatch, onOutput, onCable, onReset, onFlashOperation }: Peripherals,
  ) {
    this.#port = options.hasLink ? new Socket(onCable) : new Console((byte) => onOutput(String.fromCharCode(byte)));
    this.#chip = new Chip({
      ...model,
      flash,
      lsiHz: options.oscillatorHz ?? NOMINAL_OSCILLATOR_HZ,
      flashTimes: FLASH_TIMES[options.flashTimes ?? 'typical'],
      levelBySwitch,
      onFlashOperation,
      onPin: (pin, level) => {
        if (pin === options.chipSelect && level && this.#shifted.length) onLatch(this.#shifted.splice(0));
      },
      onReset: () => {
        this.#wire();
        onReset();
      },
    });
    this.#wire();
  }

  get nanos(): number {
    return this.#chip.clock.nanos;
  }

  get busyNanos(): number {
    return this.#chip.busyNanos;
  }

  get asleep(): boolean {
    return this.#chip.core.waiting;
  }

  get inDeepSleep(): boolean {
    return this.#chip.inDeepSleep;
  }

  get toneHz(): number {
    const { ports, timers } = this.#chip;
    const drivesPin = Object.values(ports).some((port) =>
      PINS.some((pin) => TIMER_FUNCTIONS.includes(port.functionOf(pin))),
    );
    return drivesPin ? Math.max(...timers.map((timer) => timer.pwmHz)) : 0;
  }

  runUntil(nanos: number): void {
    this.#chip.runUntil(nanos);
  }

  switchMoved(pin: string): void {
    this.#chip.ports[pin[0]].update();
  }

  awaitConsole(): void {
    this.runUntil(this.#resetAtNanos + CONSOLE_OPENS_NANOS);
  }

  type(bytes: Uint8Array): void {
    if (this.#port instanceof Socket)
      throw new Error('with a link socket the console is on USB, which this emulator lacks');
    this.#port.type(bytes);
  }

  receiveFromCable(bytes: Uint8Array): void {
    this.#port.type(bytes);
  }

  #wire(): void {
    this.#resetAtNanos = this.nanos;
    this.#shifted = [];
    for (const spi of this.#chip.spis) spi.onByte = (byte) => this.#shifted.push(byte);
    this.#port.connect(this.#chip);
  }
}

/** Whether a vector table starts there: the top of this board's RAM, and an entry in Espruino's part of flash. */
function hasVectorsAt(image: Buffer, offset: number, { ramBytes, imageAt }: Model): boolean {
  if (image.length < offset + 8) return false;
  const entry = image.readUInt32LE(offset + 4) & ~FLASH_BASE;
  return image.readUInt32LE(offset) === 0x20000000 + ramBytes && entry > imageAt && entry < FLASH_BYTES;
}

function machineType(model: Model): MachineType {
  return {
    /** A download has the bootloader in front, and blank Storage between the two. */
    blankFlash(path) {
      const image = readFileSync(path);
      const start = [0, model.imageAt].find((offset) => hasVectorsAt(image, offset, model));
      if (start === undefined) throw new Error(`it is not Espruino for the ${model.title}`);
      const flash = Buffer.alloc(FLASH_BYTES, 0xff);
      image.copy(flash, model.imageAt - start);
      return flash;
    },
    powerOn: (flash, peripherals) => new Stm32Machine(model, flash, peripherals),
  };
}

export const ESPRUINO_PICO = machineType({
  title: 'Espruino Pico',
  ramBytes: 96 * 1024,
  hasCrystal: false,
  imageAt: 0x10000,
});

export const ESPRUINO_WIFI = machineType({
  title: 'Espruino WiFi',
  ramBytes: 128 * 1024,
  hasCrystal: true,
  imageAt: 0x20000,
});
