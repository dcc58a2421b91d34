// Just enough of the devices that Espruino starts up and the handheld does not use.
import type { Chip } from './chip';
import { Registers } from './bus';

/** Reads the internal reference on every channel, with repeatable noise: Espruino's random numbers come from it. */
export class Adc extends Registers {
  #noise = 1;
  #readyAt = 0;

  constructor(readonly chip: Chip) {
    super();
  }

  override read(offset: number) {
    if (offset === 0) return this.chip.clock.cycles >= this.#readyAt ? 2 : 0;
    if (offset !== 0x4c) return this.get(offset);
    this.#noise = Math.imul(this.#noise, 1103515245) + 12345;
    return (1498 + (this.#noise >>> 29)) << 4;
  }

  override write(offset: number, value: number) {
    const { clock, rcc } = this.chip;
    const start = offset === 8 ? value & (1 << 30) : 0;
    if (start) this.#readyAt = clock.cycles + (480 + 12) * 2 * rcc.divider(2);
    this.set(offset, value & ~start);
  }
}

/** The USB controller with no cable: it is always idle, and finishes every reset at once. */
export class Usb extends Registers {
  override read(offset: number) {
    return offset === 0x10 ? 1 << 31 : this.get(offset);
  }
}
