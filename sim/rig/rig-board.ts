// The real Espruino firmware on an emulated Raspberry Pi Pico. Time is counted in CPU cycles, so runs repeat exactly.
import { readFileSync } from 'node:fs';
import { ConsoleLogger, GPIOPinState, LogLevel, Simulator, USBCDC, type RP2040 } from 'rp2040js';
import { PICO_STORAGE_BYTES, PowerCut, type Board, type BoardOptions, type Files } from '../board';
import { emulateFlashWrites, filesIn, FLASH_BYTES, flashWith } from './flash-chip';
import { BOOT_ROM } from './images';

const FLASH_BASE = 0x10000000;
const CPU_HZ = 125e6;
const NANOS_PER_CYCLE = 1e9 / CPU_HZ;
/** Its key among rp2040js's peripherals. */
const WATCHDOG = 0x40058;
const VBUS_SENSE_PIN = 24;
const PWM_FUNCTION = 4;
/** How often `done` is asked and the console is fed. */
const SLICE_NANOS = 1e5;
const ANSWER_TIMEOUT_MS = 3000;
const CONNECTED_AFTER_MS = 60;
const ENUMERATION_TIMEOUT_MS = 30000;

class WatchdogReset extends Error {}

const gpioOf = (pin: string): number => Number(pin.slice(1));

export class RigBoard implements Board {
  output = '';
  resets = 0;
  flashOperations = 0;
  cutAt = Infinity;
  onLatch: Board['onLatch'] = () => {};
  onOutput: Board['onOutput'] = () => {};
  /** Time that the core has spent awake. */
  busyMs = 0;

  readonly #options: BoardOptions;
  readonly #closedSwitches = new Set<number>();
  #simulator!: Simulator;
  #usb?: USBCDC;
  #typed: number[] = [];
  #bootedAtMs = 0;

  constructor(options: BoardOptions) {
    if (options.board !== 'rp2040') throw new Error(`the rig is an rp2040, not a ${options.board}`);
    this.#options = options;
    this.#boot(flashWith(options.files, options.storageBytes ?? PICO_STORAGE_BYTES));
  }

  get ms(): number {
    return this.#bootedAtMs + this.#simulator.clock.nanos / 1e6;
  }

  get asleep(): boolean {
    return this.#mcu.core.waiting;
  }

  get files(): Files {
    return filesIn(this.#flash);
  }

  get toneHz(): number {
    const gpio = this.#mcu.gpio.findIndex((pin) => pin.functionSelect === PWM_FUNCTION);
    const slice = this.#mcu.pwm.channels[(gpio >> 1) & 7];
    return gpio >= 0 && slice.csr & 1 ? CPU_HZ / (slice.div / 16) / (slice.top + 1) : 0;
  }

  get armedTimers(): number {
    return this.evaluate('Object.keys(global["\\xFF"].timers).length') as number;
  }

  get #mcu(): RP2040 {
    return this.#simulator.rp2040;
  }

  get #flash(): Buffer {
    return Buffer.from(this.#mcu.flash.buffer, 0, FLASH_BYTES);
  }

  powerCycle(): void {
    this.cutAt = Infinity;
    this.#bootedAtMs = this.ms;
    this.#boot(this.#flash);
  }

  setSwitch(pin: string, closed: boolean): void {
    if (closed) this.#closedSwitches.add(gpioOf(pin));
    else this.#closedSwitches.delete(gpioOf(pin));
    this.#mcu.gpio[gpioOf(pin)].setInputValue(!closed);
  }

  /** Plugs the cable in if it is not. From then on the board never sleeps, which is slow to emulate. */
  type(text: string): void {
    if (!this.#usb) {
      this.#plugInUsb();
      this.#mcu.usbCtrl.onUSBEnabled?.();
      // Espruino answers USB only when a timer wakes it. It is connected once it has stopped sleeping.
      let sleptAtMs = this.ms;
      this.run(
        ENUMERATION_TIMEOUT_MS,
        () => this.ms - (this.asleep ? (sleptAtMs = this.ms) : sleptAtMs) > CONNECTED_AFTER_MS,
      );
    }
    this.#typed.push(...Buffer.from(text, 'latin1'));
  }

  evaluate(expression: string): unknown {
    const from = this.output.length;
    const answer = (): RegExpExecArray | null => /<<(.*)>>\r\n|Uncaught .*\n/.exec(this.output.slice(from));
    this.type(`\x10print("<"+"<"+JSON.stringify(${expression})+">"+">")\n`);
    this.run(ANSWER_TIMEOUT_MS, () => answer() !== null);
    const json = answer()?.[1];
    if (json === undefined) throw new Error(`no answer from the board: ${this.output.slice(from)}`);
    return json === 'undefined' ? undefined : JSON.parse(json);
  }

  run(ms: number, done?: () => boolean): boolean {
    const end = this.ms + ms;
    for (;;) {
      try {
        return this.#runUntilReset(end - this.ms, done);
      } catch (error) {
        if (!(error instanceof WatchdogReset)) throw error;
        this.resets++;
        this.powerCycle();
      }
    }
  }

  #runUntilReset(ms: number, done?: () => boolean): boolean {
    const { clock } = this.#simulator;
    const { core } = this.#mcu;
    const end = clock.nanos + ms * 1e6;
    while (clock.nanos < end) {
      const sliceEnd = done || this.#typed.length ? Math.min(end, clock.nanos + SLICE_NANOS) : end;
      while (this.#typed.length && !this.#usb!.txFIFO.full) this.#usb!.sendSerialByte(this.#typed.shift()!);
      while (clock.nanos < sliceEnd) {
        if (core.waiting) clock.tick(Math.min(clock.nanosToNextAlarm || Infinity, sliceEnd - clock.nanos));
        else this.#work(core.executeInstruction() * NANOS_PER_CYCLE);
      }
      if (done?.()) return true;
    }
    return false;
  }

  #work(nanos: number): void {
    this.busyMs += nanos / 1e6;
    this.#simulator.clock.tick(nanos);
  }

  #boot(flash: Buffer): void {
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
      const isCut = ++this.flashOperations === this.cutAt;
      work(isCut ? 0.5 : 1);
      if (isCut) throw new PowerCut();
      this.#work(nanos);
    });
    mcu.gpio.forEach((pin, gpio) =>
      pin.addListener((state) => {
        if (state === GPIOPinState.InputPullUp) pin.setInputValue(!this.#closedSwitches.has(gpio));
      }),
    );
    this.#listenToSpi();
    if (this.#options.usb) this.#plugInUsb();
    mcu.core.PC = FLASH_BASE;
  }

  #plugInUsb(): void {
    this.#mcu.gpio[VBUS_SENSE_PIN].setInputValue(true);
    this.#usb = new USBCDC(this.#mcu.usbCtrl);
    this.#usb.onSerialData = (bytes) => {
      const text = Buffer.from(bytes).toString('latin1');
      this.output += text;
      this.onOutput(text);
    };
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
    this.#mcu.gpio[gpioOf(this.#options.chipSelect)].addListener((state) => {
      if (state === GPIOPinState.High && shifted.length) this.onLatch(shifted.splice(0));
    });
  }
}
