// A chain of MAX7219 chips, as the datasheet describes them.
import { REGISTER } from '../hardware/leds';
import { chipMilliamps } from '../hardware/power';

/** Every register that holds something. */
export const REGISTERS = [1, 2, 3, 4, 5, 6, 7, 8, ...Object.values(REGISTER)];

/** The segments that "code B" decoding lights for 0-9, -, E, H, L, P and blank. */
const CODE_B = [0x7e, 0x30, 0x6d, 0x79, 0x33, 0x5b, 0x5f, 0x70, 0x7f, 0x7b, 0x01, 0x4f, 0x37, 0x0e, 0x67, 0x00];

export interface Latch {
  bytes: number[];
  /** The registers to which it gave a new value. Chip 0 is the nearest to the board. */
  changes: { chip: number; register: number }[];
}

export class Max7219Chain {
  readonly chips: Uint8Array[];
  #shifted: number[];

  constructor(count: number) {
    this.chips = Array.from({ length: count }, () => new Uint8Array(16));
    this.#shifted = new Array<number>(2 * count).fill(0);
    this.losePower();
  }

  /** A chip comes up shut down, with junk in its rows. */
  losePower(): void {
    this.chips.forEach((chip, index) => {
      chip.fill(0);
      for (let row = 1; row <= 8; row++) chip[row] = 0xa5 ^ (37 * row + 91 * index);
    });
  }

  latch(bytes: number[]): Latch {
    this.#shifted = [...this.#shifted, ...bytes].slice(-this.#shifted.length);
    const changes: Latch['changes'] = [];
    this.chips.forEach((registers, chip) => {
      const word = this.#shifted.length - 2 * (chip + 1);
      const register = this.#shifted[word] & 0xf;
      if (register === 0 || registers[register] === this.#shifted[word + 1]) return;
      registers[register] = this.#shifted[word + 1];
      changes.push({ chip, register });
    });
    return { bytes, changes };
  }

  get isShutDown(): boolean {
    return this.chips.every((registers) => !(registers[REGISTER.awake] & 1));
  }

  /** The LEDs that one of a chip's eight rows lights, as bits. */
  litBits(chip: number, row: number): number {
    const registers = this.chips[chip];
    if (registers[REGISTER.test] & 1) return 0xff;
    if (!(registers[REGISTER.awake] & 1) || row > (registers[REGISTER.scanLimit] & 7)) return 0;
    const value = registers[row + 1];
    return (registers[REGISTER.decode] >> row) & 1 ? CODE_B[value & 0xf] | (value & 0x80) : value;
  }

  intensity(chip: number): number {
    return this.chips[chip][REGISTER.test] & 1 ? 15 : this.chips[chip][REGISTER.intensity] & 15;
  }

  get milliamps(): number {
    return this.chips.reduce((sum, registers, chip) => {
      const rows = Array.from({ length: 8 }, (_, row) => this.litBits(chip, row).toString(2));
      const isOn = (registers[REGISTER.awake] | registers[REGISTER.test]) & 1;
      return sum + (isOn ? chipMilliamps(rows.join('').replaceAll('0', '').length, this.intensity(chip)) : 0);
    }, 0);
  }
}
