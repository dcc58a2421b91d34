// SPI and USART. Each shifts one frame out while the next waits in its data register.
import type { Chip } from './chip';
import type { Alarm } from './clock';
import { Registers } from './bus';

abstract class Shifter extends Registers {
  /** Called with each byte once its last bit is out. */
  onByte: (byte: number) => void = () => {};
  /** The first of these is the frame that is being shifted out, and the second waits for its turn. */
  frames: number[] = [];
  readonly #done: Alarm;

  constructor(
    readonly chip: Chip,
    readonly irq: number,
    readonly apb: number,
  ) {
    super();
    this.#done = chip.clock.alarm('cycles', (dueAt) => {
      this.finished(this.frames.shift()!);
      if (this.frames.length) this.#done.setAt(dueAt + this.frameCycles);
      this.updateLine();
    });
  }

  abstract get frameCycles(): number;
  abstract finished(frame: number): void;
  abstract updateLine(): void;

  send(frame: number) {
    this.frames[Math.min(1, this.frames.length)] = frame;
    if (!this.#done.isSet) this.#done.setIn(this.frameCycles);
  }
}

const SPI = { CR1: 0, CR2: 4, SR: 8, DR: 0xc, RXNE: 1, TXE: 2, BSY: 0x80, RXNEIE: 0x40, WIDE: 0x800 };

export class Spi extends Shifter {
  #received = false;

  get frameCycles() {
    const control = this.get(SPI.CR1);
    return (control & SPI.WIDE ? 16 : 8) * (2 << ((control >> 3) & 7)) * this.chip.rcc.divider(this.apb);
  }

  finished(frame: number) {
    this.#received = true;
    if (this.get(SPI.CR1) & SPI.WIDE) this.onByte((frame >> 8) & 0xff);
    this.onByte(frame & 0xff);
  }

  updateLine() {
    this.chip.interrupts.setLine(this.irq, this.#received && (this.get(SPI.CR2) & SPI.RXNEIE) !== 0);
  }

  override read(offset: number) {
    const { length } = this.frames;
    if (offset === SPI.SR) return (this.#received ? SPI.RXNE : 0) | (length < 2 ? SPI.TXE : 0) | (length ? SPI.BSY : 0);
    if (offset === SPI.DR) {
      this.#received = false;
      this.updateLine();
    }
    return this.get(offset);
  }

  override write(offset: number, value: number) {
    if (offset === SPI.DR) this.send(value);
    else this.set(offset, value);
    this.updateLine();
  }
}

const USART = { SR: 0, DR: 4, BRR: 8, CR1: 0xc, OVERRUN: 8, RXNE: 0x20, TC: 0x40, TXE: 0x80, ENABLED: 0x2000 };

export class Usart extends Shifter {
  /** Overrides the rate that the firmware has set. */
  forcedBaud = 0;
  #status = 0;

  get frameCycles() {
    return (
      10 *
      (this.forcedBaud
        ? Math.ceil(this.chip.clock.hz / this.forcedBaud)
        : this.get(USART.BRR) * this.chip.rcc.divider(this.apb))
    );
  }

  get isListening() {
    return (this.get(USART.CR1) & USART.ENABLED) !== 0 && this.chip.clock.hz > 0;
  }
  get holdsByte() {
    return (this.#status & USART.RXNE) !== 0;
  }

  /** A byte has arrived. It is lost in deep sleep, or if the last has not been read. */
  receive(byte: number) {
    if (!this.isListening) return;
    if (!this.holdsByte) this.set(USART.DR, byte);
    this.#status |= this.holdsByte ? USART.OVERRUN : USART.RXNE;
    this.updateLine();
  }

  finished(frame: number) {
    this.onByte(frame & 0xff);
  }

  updateLine() {
    this.chip.interrupts.setLine(this.irq, (this.read(USART.SR) & this.get(USART.CR1) & 0xe0) !== 0);
  }

  override read(offset: number) {
    const { length } = this.frames;
    if (offset === USART.SR) return this.#status | (length < 2 ? USART.TXE : 0) | (length ? 0 : USART.TC);
    if (offset === USART.DR) {
      this.#status = 0;
      this.updateLine();
    }
    return this.get(offset);
  }

  override write(offset: number, value: number) {
    if (offset === USART.DR) this.send(value);
    else if (offset === USART.SR) this.#status &= value;
    else this.set(offset, value);
    this.updateLine();
  }
}
