// The core's own registers: SysTick, the interrupt controller and the system control block.
import type { Chip } from './chip';
import type { Alarm } from './clock';
import { Registers } from './bus';

const SYSTICK = 15;
const FIRST_IRQ = 16;
const [TICK_CONTROL, TICK_RELOAD, TICK_VALUE] = [0x10, 0x14, 0x18];
const [ENABLE, DISABLE, UNPEND] = [0x100, 0x180, 0x280];
const [ICSR, VTOR, AIRCR, SCR, SHPR3] = [0x104, 0x108, 0x10c, 0x110, 0x120];

/** The registers at 0xe000e000 hold SysTick, and say which interrupts are enabled. */
export class Interrupts extends Registers {
  priorities = new Registers();
  #raised = new Set<number>();
  #pending = new Set<number>();
  #active: number[] = [];
  readonly #tick: Alarm;
  readonly control: SystemControl;

  constructor(readonly chip: Chip) {
    super();
    this.control = new SystemControl(chip);
    chip.core.onReturn = () => {
      const number = this.#active.pop()!;
      if (this.#raised.has(number)) this.#pending.add(number);
    };
    this.#tick = chip.clock.alarm('cycles', (dueAt) => {
      this.#tick.setAt(dueAt + this.get(TICK_RELOAD) + 1);
      if (this.get(TICK_CONTROL) & 2) this.#pending.add(SYSTICK);
    });
  }

  /** Sets the level of a peripheral's interrupt line. */
  setLine(irq: number, raised: boolean) {
    const number = FIRST_IRQ + irq;
    if (!raised) return void this.#raised.delete(number);
    this.#raised.add(number);
    if (!this.#active.includes(number)) this.#pending.add(number);
    this.chip.core.pause();
  }

  /** The pending exception that outranks the running code, or 0. */
  get next() {
    if (!this.#pending.size) return 0;
    let [best, bar] = [0, this.#active.length ? this.#priority(this.#active.at(-1)!) : 256];
    for (const number of this.#pending) {
      const priority = this.#priority(number);
      if (this.#isEnabled(number) && (priority < bar || (priority === bar && number < best)))
        [best, bar] = [number, priority];
    }
    return best;
  }

  take(number: number) {
    const { core, bus } = this.chip;
    this.#pending.delete(number);
    this.#active.push(number);
    core.enterException(number, bus.read32(this.control.get(VTOR) + 4 * number));
  }

  override read(offset: number) {
    if (offset !== TICK_VALUE || !this.#tick.isSet) return this.get(offset);
    const period = this.get(TICK_RELOAD) + 1;
    return (this.#tick.at - this.chip.clock.cycles + period) % period;
  }

  override write(offset: number, value: number) {
    const bank = offset & 0x7f;
    if (offset - bank === ENABLE) this.set(offset, this.get(offset) | value);
    else if (offset - bank === DISABLE) this.set(ENABLE + bank, this.get(ENABLE + bank) & ~value);
    else if (offset - bank === UNPEND) this.#unpend(8 * bank, value);
    else if (offset !== TICK_VALUE) this.set(offset, value);
    if (!(this.get(TICK_CONTROL) & 1)) this.#tick.clear();
    else if (offset === TICK_VALUE || !this.#tick.isSet) this.#tick.setIn(this.get(TICK_RELOAD) + 1);
    this.chip.core.pause();
  }

  #unpend(firstIrq: number, bits: number) {
    for (let bit = 0; bit < 32; bit++) if ((bits >> bit) & 1) this.#pending.delete(FIRST_IRQ + firstIrq + bit);
  }

  #isEnabled(number: number) {
    const irq = number - FIRST_IRQ;
    return irq < 0 || (this.get(ENABLE + 4 * (irq >> 5)) >> irq) & 1;
  }

  #priority(number: number) {
    const irq = number - FIRST_IRQ;
    return irq < 0 ? this.control.get(SHPR3) >>> 24 : (this.priorities.get(irq) >> (8 * (irq & 3))) & 0xff;
  }
}

/** The registers at 0xe000ec00 include the system control block. */
class SystemControl extends Registers {
  constructor(readonly chip: Chip) {
    super();
  }

  get sleepsDeeply() {
    return (this.get(SCR) & 4) !== 0;
  }

  override read(offset: number) {
    return offset === ICSR ? this.chip.core.exception : this.get(offset);
  }

  override write(offset: number, value: number) {
    this.set(offset, value);
    if (offset === AIRCR && value & 4) this.chip.requestReset();
  }
}
