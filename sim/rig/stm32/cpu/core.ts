// A Cortex-M4 as Espruino uses it: privileged, on the main stack. It throws on anything that it does not know.
import type { Bus } from '../chip/bus';
import { countBits, holds } from './alu';
import { execute16 } from './thumb16';
import { execute32 } from './thumb32';

/** Thrown where a real chip would take a HardFault, and for an instruction that this core lacks. */
export class Fault extends Error {}

// Every instruction takes one cycle. These are the extra ones, from the Cortex-M4 reference manual.
const REFILL_CYCLES = 2; // it gives 1 to 3
const ENTRY_CYCLES = 12;
const RETURN_CYCLES = 8;

const STACKED = [0, 1, 2, 3, 12, 14];
const STACK_WAS_PADDED = 1 << 9;

export class Core {
  /** r[15] is what the running instruction reads as the PC. */
  r = new Int32Array(16);
  /** The FPU's registers, as raw words: Espruino only moves data through them. */
  s = new Int32Array(32);
  /** The next instruction's address. */
  pc = 0;
  n = 0;
  z = 1;
  c = 0;
  v = 0;
  q = 0;
  ge = 0;
  shiftCarry = 0;
  it = 0;
  /** The number of the exception being handled, or 0. */
  exception = 0;
  masked = false;
  waiting = false;
  /** Cycles spent in this `run`, which ends once they reach `limit`. */
  cycles = 0;
  limit = 0;
  onReturn = () => {};

  constructor(readonly bus: Bus) {}

  run(limit: number) {
    const { bus, r } = this;
    this.limit = limit;
    while (this.cycles < this.limit) {
      const { pc, it } = this;
      const first = bus.fetch(pc);
      const runs = it === 0 || holds(this, it >> 4);
      if (it !== 0) this.it = it & 7 ? (it & 0xe0) | ((it << 1) & 0x1f) : 0;
      r[15] = pc + 4;
      this.cycles++;
      if (first < 0xe800) {
        this.pc = pc + 2;
        if (runs) execute16(this, first, it === 0);
      } else {
        const second = bus.fetch(pc + 2);
        this.pc = pc + 4;
        if (runs) execute32(this, first, second);
      }
    }
  }

  /** Ends `run` after the current instruction, so that the chip can look at its interrupts and alarms. */
  pause() {
    this.limit = 0;
  }

  fault(what: string): never {
    throw new Fault(`${what} at 0x${(this.r[15] - 4).toString(16)}`);
  }

  jump(address: number) {
    this.pc = address;
    this.cycles += REFILL_CYCLES;
  }

  /** Jumps to an address that comes from a register or from memory. Such a jump may return from an exception. */
  jumpIndirect(address: number) {
    if (address >> 4 === -1 && this.exception) this.#leaveException();
    else if (address & 1) this.jump(address & ~1);
    else this.fault('a jump to an even address');
  }

  /** Moves the registers in `list`, upwards from `address`. Words that are not aligned are a fault here. */
  transferMany(address: number, list: number, isLoad: boolean) {
    const { bus, r } = this;
    if (address & 3) this.fault('an unaligned transfer');
    this.cycles += countBits(list);
    for (; list; list &= list - 1, address = (address + 4) | 0) {
      const register = 31 - Math.clz32(list & -list);
      if (!isLoad) bus.write32(address, r[register]);
      else if (register < 15) r[register] = bus.read32(address);
      else this.jumpIndirect(bus.read32(address));
    }
  }

  get status() {
    const flags =
      (this.n & (1 << 31)) | (Number(this.z === 0) << 30) | (this.c << 29) | (this.v << 28) | (this.q << 27);
    return flags | ((this.it & 3) << 25) | (1 << 24) | (this.ge << 16) | ((this.it >> 2) << 10) | this.exception;
  }

  set status(word: number) {
    this.n = word;
    this.z = ~word & (1 << 30);
    this.c = (word >> 29) & 1;
    this.v = (word >> 28) & 1;
    this.q = (word >> 27) & 1;
    this.ge = (word >> 16) & 15;
    this.it = ((word >> 25) & 3) | ((word >> 8) & 0xfc);
    this.exception = word & 0x1ff;
  }

  enterException(number: number, handler: number) {
    const { bus, r } = this;
    const frame = (r[13] - 32) & ~7;
    STACKED.forEach((register, at) => bus.write32(frame + 4 * at, r[register]));
    bus.write32(frame + 24, this.pc);
    bus.write32(frame + 28, this.status | (r[13] & 4 ? STACK_WAS_PADDED : 0));
    r[13] = frame;
    r[14] = this.exception ? 0xfffffff1 : 0xfffffff9;
    this.exception = number;
    this.it = 0;
    this.pc = handler & ~1;
    this.cycles += ENTRY_CYCLES;
  }

  #leaveException() {
    const { bus, r } = this;
    const frame = r[13];
    const status = bus.read32(frame + 28);
    STACKED.forEach((register, at) => (r[register] = bus.read32(frame + 4 * at)));
    r[13] = frame + (status & STACK_WAS_PADDED ? 36 : 32);
    this.pc = bus.read32(frame + 24);
    this.status = status;
    this.cycles += RETURN_CYCLES;
    this.onReturn();
    this.pause();
  }
}
