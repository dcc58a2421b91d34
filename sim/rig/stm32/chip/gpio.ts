// Pins, and the interrupts on their edges.
import type { Chip } from './chip';
import { Registers } from './bus';

const [MODER, PUPDR, IDR, ODR, BSRR, AFR] = [0, 0xc, 0x10, 0x14, 0x18, 0x20];
const [OUTPUT, ALTERNATE, ANALOG] = [1, 2, 3];
const PULL_UP = 1;

export class Port extends Registers {
  /** Called with a pin's number and its new level. */
  onChange: (pin: number, level: number) => void = () => {};

  /** A pin left floating keeps its level. */
  constructor(readonly levelBySwitch: (pin: number) => number | undefined) {
    super();
  }

  /** The number of the pin's alternate function, or -1 if it has none. */
  functionOf(pin: number) {
    return this.#field(MODER, pin) === ALTERNATE ? (this.get(AFR + (pin >> 3) * 4) >> (4 * (pin & 7))) & 15 : -1;
  }

  override write(offset: number, value: number) {
    if (offset === BSRR) this.set(ODR, ((this.get(ODR) & ~(value >> 16)) | value) & 0xffff);
    else if (offset !== IDR) this.set(offset, value);
    this.update();
  }

  update() {
    for (let pin = 0; pin < 16; pin++) {
      const level = this.#levelOf(pin);
      if (level === ((this.get(IDR) >> pin) & 1)) continue;
      this.set(IDR, this.get(IDR) ^ (1 << pin));
      this.onChange(pin, level);
    }
  }

  #field(offset: number, pin: number) {
    return (this.get(offset) >> (2 * pin)) & 3;
  }

  #levelOf(pin: number) {
    const mode = this.#field(MODER, pin);
    if (mode === OUTPUT) return (this.get(ODR) >> pin) & 1;
    if (mode === ANALOG) return 0;
    const pull = this.#field(PUPDR, pin);
    return this.levelBySwitch(pin) ?? (pull ? Number(pull === PULL_UP) : (this.get(IDR) >> pin) & 1);
  }
}

const [IMR, RISING, FALLING, PENDING] = [0, 8, 0xc, 0x14];
const EXTICR = 8;
/** Each interrupt, and the lines that share it. */
const IRQS = [
  [6, 1],
  [7, 2],
  [8, 4],
  [9, 8],
  [10, 16],
  [23, 0x3e0],
  [40, 0xfc00],
  [3, 1 << 22],
];

export class Exti extends Registers {
  /** SYSCFG, which says what port each line listens to. */
  routing = new Registers();

  constructor(readonly chip: Chip) {
    super();
  }

  pinChanged(port: number, pin: number, level: number) {
    if (((this.routing.get(EXTICR + (pin & 12)) >> (4 * (pin & 3))) & 15) === port) this.edge(pin, level);
  }

  edge(line: number, rising: number) {
    this.#setPending(this.get(PENDING) | (this.get(IMR) & this.get(rising ? RISING : FALLING) & (1 << line)));
  }

  override write(offset: number, value: number) {
    if (offset === PENDING) this.#setPending(this.get(PENDING) & ~value);
    else this.set(offset, value);
  }

  #setPending(bits: number) {
    this.set(PENDING, bits);
    for (const [irq, lines] of IRQS) this.chip.interrupts.setLine(irq, (bits & lines) !== 0);
  }
}
