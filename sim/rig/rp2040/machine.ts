// The Raspberry Pi Pico, by rp2040js.
import { readFileSync } from 'node:fs';
import { ConsoleLogger, GPIOPinState, LogLevel, Simulator, USBCDC, type RP2040 } from 'rp2040js';
import { BOOT_ROM } from '../images';
import type { Machine, MachineType, Peripherals } from '../machine';
import { emulateFlashWrites } from './flash-chip';

const FLASH_BASE = 0x10000000;
const FLASH_BYTES = 2 << 20;
const CPU_HZ = 125e6;
const NANOS_PER_CYCLE = 1e9 / CPU_HZ;
/** Its key among rp2040js's peripherals. */
const WATCHDOG = 0x40058;
const VBUS_SENSE_PIN = 24;
const PWM_FUNCTION = 4;
/** How often the console is fed. */
const SLICE_NANOS = 1e5;
const CONNECTED_AFTER_NANOS = 60e6;
const ENUMERATION_TIMEOUT_NANOS = 30e9;

class WatchdogReset extends Error {}

const gpioOf = (pin: string): number => Number(pin.slice(1));

class Rp2040Machine implements Machine {
  busyNanos = 0;

  readonly #peripherals: Peripherals;
  #simulator!: Simulator;
  #usb?: USBCDC;
  #typed: number[] = [];
  #resetAtNanos = 0;

  constructor(flash: Buffer, peripherals: Peripherals) {
    this.#peripherals = peripherals;
    this.#boot(flash);
  }

  get nanos(): number {
    return this.#resetAtNanos + this.#simulator.clock.nanos;
  }

  get asleep(): boolean {
    return this.#mcu.core.waiting;
  }

  get inDeepSleep(): boolean {
    return false;
  }

  get toneHz(): number {
    const gpio = this.#mcu.gpio.findIndex((pin) => pin.functionSelect === PWM_FUNCTION);
    const slice = this.#mcu.pwm.channels[(gpio >> 1) & 7];
    return gpio >= 0 && slice.csr & 1 ? CPU_HZ / (slice.div / 16) / (slice.top + 1) : 0;
  }

  get flash(): Buffer {
    return Buffer.from(this.#mcu.flash.buffer, 0, FLASH_BYTES);
  }

  get #mcu(): RP2040 {
    return this.#simulator.rp2040;
  }

  switchMoved(pin: string): void {
    this.#mcu.gpio[gpioOf(pin)].setInputValue(this.#peripherals.levelBySwitch(pin) !== 0);
  }

  /** Plugs the cable in if it is not. From then on the board never sleeps, which is slow to emulate. */
  awaitConsole(): void {
    if (this.#usb) return;
    this.#plugInUsb();
    this.#mcu.usbCtrl.onUSBEnabled?.();
    // Espruino answers USB only when a timer wakes it. It is connected once it has stopped sleeping.
    const giveUpAt = this.nanos + ENUMERATION_TIMEOUT_NANOS;
    for (let sleptAt = this.nanos; this.nanos < Math.min(giveUpAt, sleptAt + CONNECTED_AFTER_NANOS);) {
      this.runUntil(this.nanos + SLICE_NANOS);
      if (this.asleep) sleptAt = this.nanos;
    }
  }

  type(bytes: Uint8Array): void {
    this.awaitConsole();
    this.#typed.push(...bytes);
  }

  /** The bytes are ignored if the port is not in use. */
  receiveFromCable(bytes: Uint8Array): void {
    for (const uart of this.#mcu.uart) if (uart.enabled) for (const byte of bytes) uart.feedByte(byte);
  }

  runUntil(nanos: number): void {
    try {
      this.#runUntilReset(nanos - this.#resetAtNanos);
    } catch (error) {
      if (!(error instanceof WatchdogReset)) throw error;
      this.#resetAtNanos = this.nanos;
      this.#boot(this.flash);
      this.#peripherals.onReset();
      this.runUntil(nanos);
    }
  }

  #runUntilReset(end: number): void {
    const { clock } = this.#simulator;
    const { core } = this.#mcu;
    while (clock.nanos < end) {
      const sliceEnd = this.#typed.length ? Math.min(end, clock.nanos + SLICE_NANOS) : end;
      while (this.#typed.length && !this.#usb!.txFIFO.full) this.#usb!.sendSerialByte(this.#typed.shift()!);
      while (clock.nanos < sliceEnd) {
        if (core.waiting) clock.tick(Math.min(clock.nanosToNextAlarm || Infinity, sliceEnd - clock.nanos));
        else this.#work(core.executeInstruction() * NANOS_PER_CYCLE);
      }
    }
  }

  #work(nanos: number): void {
    this.busyNanos += nanos;
    this.#simulator.clock.tick(nanos);
  }

  #boot(flash: Buffer): void {
    const { options, levelBySwitch, onFlashOperation } = this.#peripherals;
    this.#simulator = new Simulator();
    this.#usb = undefined;
    this.#typed = [];
    const mcu = this.#mcu;
    mcu.logger = new ConsoleLogger(LogLevel.Error, false);
    mcu.loadBootrom(new Uint32Array(new Uint8Array(readFileSync(BOOT_ROM)).buffer));
    mcu.flash.set(flash);
    (mcu.peripherals[WATCHDOG] as { onWatchdogTrigger?: () => void }).onWatchdogTrigger = () => {
      throw new WatchdogReset();
    };
    emulateFlashWrites(mcu, (work, nanos) => {
      onFlashOperation(work);
      this.#work(nanos);
    });
    mcu.gpio.forEach((pin, gpio) =>
      pin.addListener((state) => {
        if (state === GPIOPinState.InputPullUp) pin.setInputValue(levelBySwitch(`D${gpio}`) !== 0);
        if (state === GPIOPinState.InputPullDown) pin.setInputValue(levelBySwitch(`D${gpio}`) === 1);
      }),
    );
    this.#listenToSpi();
    for (const uart of mcu.uart) uart.onByte = this.#peripherals.onCable;
    if (options.usb) this.#plugInUsb();
    mcu.core.PC = FLASH_BASE;
  }

  #plugInUsb(): void {
    this.#mcu.gpio[VBUS_SENSE_PIN].setInputValue(true);
    this.#usb = new USBCDC(this.#mcu.usbCtrl);
    this.#usb.onSerialData = (bytes) => this.#peripherals.onOutput(Buffer.from(bytes).toString('latin1'));
  }

  #listenToSpi(): void {
    const shifted: number[] = [];
    for (const spi of this.#mcu.spi) {
      const shiftedOut = this.#simulator.clock.createAlarm(() => spi.completeTransmit(0));
      spi.onTransmit = (byte) => {
        shifted.push(byte);
        shiftedOut.schedule((spi.dataBits * 1e9) / spi.clockFrequency);
      };
    }
    this.#mcu.gpio[gpioOf(this.#peripherals.options.chipSelect)].addListener((state) => {
      if (state === GPIOPinState.High && shifted.length) this.#peripherals.onLatch(shifted.splice(0));
    });
  }
}

export const RP2040_PICO: MachineType = {
  blankFlash(path) {
    const image = readFileSync(path);
    const flash = Buffer.alloc(FLASH_BYTES, 0xff);
    image.copy(flash);
    return flash;
  },
  powerOn: (flash, peripherals) => new Rp2040Machine(flash, peripherals),
};
