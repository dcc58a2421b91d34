// An STM32F401 or F411 from power-on to power-off: its devices, sleep and resets.
import { Core } from '../cpu/core';
import { Bus, Registers } from './bus';
import { Clock } from './clock';
import { FlashControl, type FLASH_TIMES } from './flash';
import { Exti, Port } from './gpio';
import { Rcc } from './rcc';
import { Rtc } from './rtc';
import { Spi, Usart } from './serial';
import { Adc, Usb } from './stubs';
import { Interrupts } from './system';
import { Timer } from './timer';
import { Watchdog } from './watchdog';

/** The datasheet's typical time to wake from Stop mode, with the flash powered down. */
const WAKE_NANOS = 113e3;

// Each device is given by its address, its interrupt and the number of its peripheral bus (APB).
const SPIS = [
  [0x40013000, 35, 2],
  [0x40003800, 36, 1],
  [0x40003c00, 51, 1],
];
const USARTS = [
  [0x40011000, 37, 2],
  [0x40004400, 38, 1],
  [0x40011400, 71, 2],
];
const TIMERS = [
  [0x40010000, 25, 2],
  [0x40000000, 28, 1],
  [0x40000400, 29, 1],
  [0x40000800, 30, 1],
  [0x40000c00, 50, 1],
  [0x40014000, 24, 2],
  [0x40014400, 25, 2],
  [0x40014800, 26, 2],
];
/** These registers only hold what is written: power control, the serial number, and USB's device and power registers. */
const PLAIN_BLOCKS = [0x40007000, 0x1fff7800, 0x50000400, 0x50000800, 0x50000c00];

export interface ChipSettings {
  flash: Uint8Array;
  /** Where in flash the vector table is. The bootloader, which would jump there, is not run. */
  imageAt: number;
  ramBytes: number;
  /** The RC oscillator, which drives the watchdog, and the RTC where there is no crystal. */
  lsiHz: number;
  hasCrystal: boolean;
  flashTimes: (typeof FLASH_TIMES)['typical'];
  levelBySwitch(pin: string): number | undefined;
  /** Called for each write or erase. `work` carries out the given share of it, which is less than 1 if the power is cut. */
  onFlashOperation(work: (share: number) => void): void;
  onPin(pin: string, level: number): void;
  /** Called after the watchdog or the software has reset the chip, once its devices have been made anew. */
  onReset(): void;
}

export class Chip {
  readonly clock = new Clock();
  readonly rtc = new Rtc(this);
  /** Time spent neither asleep nor in deep sleep. */
  busyNanos = 0;

  // A reset makes all of these afresh.
  bus!: Bus;
  core!: Core;
  interrupts!: Interrupts;
  rcc!: Rcc;
  exti!: Exti;
  ports!: Record<string, Port>;
  spis!: Spi[];
  timers!: Timer[];
  /** USART1, on B6 and B7. */
  usart!: Usart;

  #stalledUntil = 0;
  #isResetDue = false;

  constructor(readonly settings: ChipSettings) {
    this.#reset();
  }

  get inDeepSleep() {
    return this.clock.hz === 0;
  }

  requestReset() {
    this.#isResetDue = true;
    this.core.pause();
  }

  /** Stalls the core for a time, while the devices run on. */
  stall(nanos: number) {
    this.#stalledUntil = this.clock.nanos + nanos;
    this.core.pause();
  }

  runUntil(end: number) {
    const { clock } = this;
    while (clock.nanos < end) {
      const from = clock.nanos;
      const wasBusy = this.#step(end);
      clock.ringAlarms();
      if (wasBusy) this.busyNanos += clock.nanos - from;
      if (this.#isResetDue) {
        this.#reset();
        this.settings.onReset();
      }
    }
  }

  /** Returns whether the time was spent awake. */
  #step(end: number) {
    const { clock, core, interrupts } = this;
    if (clock.nanos < this.#stalledUntil) {
      clock.idleUntil(Math.min(end, this.#stalledUntil));
      return true;
    }
    const exception = interrupts.next;
    if (core.waiting && !exception) {
      if (interrupts.control.sleepsDeeply && !this.inDeepSleep) {
        this.rtc.freezeCopies();
        clock.setHz(0);
      }
      clock.idleUntil(end);
      return false;
    }
    if (this.inDeepSleep && core.waiting) {
      core.waiting = false;
      this.stall(WAKE_NANOS);
      return true;
    }
    if (this.inDeepSleep) {
      this.rcc.fallBackToHsi();
      this.rtc.thawCopies();
    }
    core.waiting = false;
    if (exception && !core.masked) interrupts.take(exception);
    else core.run(clock.cyclesUntil(end));
    return true;
  }

  #reset() {
    const { flash, ramBytes, imageAt } = this.settings;
    const bus = (this.bus = new Bus(flash, ramBytes));
    const core = (this.core = bus.core = this.clock.core = new Core(bus));
    this.clock.alarms = [];
    this.#isResetDue = false;
    this.#stalledUntil = 0;

    this.interrupts = bus.attach(0xe000e000, new Interrupts(this));
    bus.attach(0xe000e400, this.interrupts.priorities);
    bus.attach(0xe000ec00, this.interrupts.control);
    this.rcc = bus.attach(0x40023800, new Rcc(this));
    bus.attach(0x40023c00, new FlashControl(this));
    bus.attach(0x40002800, this.rtc).connect();
    this.rtc.thawCopies();
    bus.attach(0x40003000, new Watchdog(this));
    this.exti = bus.attach(0x40013c00, new Exti(this));
    bus.attach(0x40013800, this.exti.routing);
    this.ports = Object.fromEntries([...'ABCDEFGH'].map((letter, index) => [letter, this.#attachPort(letter, index)]));
    this.spis = SPIS.map(([address, irq, apb]) => bus.attach(address, new Spi(this, irq, apb)));
    this.timers = TIMERS.map(([address, irq, apb]) => bus.attach(address, new Timer(this, irq, apb)));
    [this.usart] = USARTS.map(([address, irq, apb]) => bus.attach(address, new Usart(this, irq, apb)));
    bus.attach(0x40012000, new Adc(this));
    bus.attach(0x50000000, new Usb());
    for (const address of PLAIN_BLOCKS) bus.attach(address, new Registers());

    core.r[13] = bus.read32(imageAt);
    core.pc = bus.read32(imageAt + 4) & ~1;
  }

  #attachPort(letter: string, index: number) {
    const port = new Port((pin) => this.settings.levelBySwitch(letter + pin));
    port.onChange = (pin, level) => {
      this.exti.pinChanged(index, pin, level);
      this.settings.onPin(letter + pin, level);
    };
    return this.bus.attach(0x40020000 + 0x400 * index, port);
  }
}
