// Oscillators and clock dividers. Peripherals work whether or not their clock is enabled.
import type { Chip } from './chip';
import { Registers } from './bus';

const [CR, PLLCFGR, CFGR, BDCR, CSR] = [0, 4, 8, 0x70, 0x74];
const [HSE_ON, PLL_ON] = [1 << 16, 1 << 24];
const BACKUP_RESET = 1 << 16;
const [HSI_HZ, HSE_HZ] = [16e6, 8e6];
/** These are the datasheet's typical values. */
const START_NANOS = new Map([
  [HSE_ON, 2e6],
  [PLL_ON, 1e5],
]);

export class Rcc extends Registers {
  #readyAt = new Map<number, number>();

  constructor(readonly chip: Chip) {
    super();
    this.fallBackToHsi();
  }

  /** Sets the clocks as they are after a reset or deep sleep. */
  fallBackToHsi() {
    this.set(CR, 3);
    this.write(CFGR, this.get(CFGR) & ~3);
  }

  /** Returns how many of the core's cycles make one cycle of peripheral bus 1 or 2. */
  divider(apb: number) {
    const field = (this.get(CFGR) >> (apb === 1 ? 10 : 13)) & 7;
    return field & 4 ? 2 << (field & 3) : 1;
  }

  override read(offset: number) {
    const { clock, rtc } = this.chip;
    let value = offset === BDCR ? rtc.domainControl : this.get(offset);
    if (offset === CR) {
      for (const [on, at] of this.#readyAt) if (value & on && clock.nanos >= at) value |= on << 1;
    } else if (offset === CSR || (offset === BDCR && this.chip.settings.hasCrystal)) {
      value |= (value & 1) << 1;
    }
    return value;
  }

  override write(offset: number, value: number) {
    const { clock, rtc } = this.chip;
    if (offset === CR) {
      for (const [on, nanos] of START_NANOS) if (value & on & ~this.get(CR)) this.#readyAt.set(on, clock.nanos + nanos);
      value &= ~((HSE_ON | PLL_ON) << 1);
    } else if (offset === CFGR) {
      value = (value & ~12) | ((value & 3) << 2);
      clock.setHz([HSI_HZ, HSE_HZ, this.#pllHz][value & 3]);
    } else if (offset === BDCR) {
      if (value & BACKUP_RESET) rtc.reset();
      value &= value & BACKUP_RESET ? BACKUP_RESET : ~2;
      rtc.setDomainControl(value);
    }
    this.set(offset, value);
  }

  override get(offset: number) {
    return offset === BDCR ? this.chip.rtc.domainControl : super.get(offset);
  }

  get #pllHz() {
    const word = this.get(PLLCFGR);
    return (((word & (1 << 22) ? HSE_HZ : HSI_HZ) / (word & 63)) * ((word >> 6) & 511)) / (2 + 2 * ((word >> 16) & 3));
  }
}
