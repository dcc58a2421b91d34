// A timer that counts up, with its update interrupt. Its PWM shows as a frequency, and moves no pin.
import type { Chip } from './chip';
import type { Alarm } from './clock';
import { Registers } from './bus';

const [CR1, DIER, SR, EGR, CCER, CNT, PSC, ARR] = [0, 0xc, 0x10, 0x14, 0x20, 0x24, 0x28, 0x2c];

export class Timer extends Registers {
  readonly #overflow: Alarm;

  constructor(
    readonly chip: Chip,
    readonly irq: number,
    readonly apb: number,
  ) {
    super();
    this.#overflow = chip.clock.alarm('cycles', (dueAt) => {
      this.#overflow.setAt(dueAt + this.#periodCycles);
      this.#setStatus(1);
    });
  }

  get pwmHz() {
    return this.get(CR1) & 1 && this.get(CCER) ? this.chip.clock.hz / this.#periodCycles : 0;
  }

  override read(offset: number) {
    if (offset !== CNT || !this.#overflow.isSet) return this.get(offset);
    return Math.floor((this.#periodCycles - this.#overflow.at + this.chip.clock.cycles) / this.#countCycles);
  }

  override write(offset: number, value: number) {
    if (offset === SR) return this.#setStatus(this.get(SR) & value);
    this.set(CNT, offset === EGR ? 0 : this.read(CNT));
    if (offset !== EGR) this.set(offset, value);
    this.#setStatus(this.get(SR) | (offset === EGR ? value & 1 : 0));
    if (this.get(CR1) & 1) this.#overflow.setIn(Math.max(1, this.#periodCycles - this.get(CNT) * this.#countCycles));
    else this.#overflow.clear();
  }

  #setStatus(value: number) {
    this.set(SR, value);
    this.chip.interrupts.setLine(this.irq, (value & this.get(DIER) & 1) !== 0);
  }

  get #countCycles() {
    return Math.max(1, this.chip.rcc.divider(this.apb) / 2) * (this.get(PSC) + 1);
  }
  get #periodCycles() {
    return this.#countCycles * ((this.get(ARR) >>> 0) + 1);
  }
}
