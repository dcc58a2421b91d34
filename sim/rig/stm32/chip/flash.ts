// Programming and erasing. The core stalls for the whole of either, and interrupts wait.
import type { Chip } from './chip';
import { Registers } from './bus';

const [ACR, KEY, SR, CR] = [0, 4, 0xc, 0x10];
const [PROGRAM, SECTOR_ERASE, START, LOCK] = [1, 2, 1 << 16, 1 << 31];
const SECOND_KEY = 0xcdef89ab | 0;
const SECTOR_KB = [16, 16, 16, 16, 64, 128, 128, 128];

/** These are the datasheet's times for flash that is written 32 bits at a time. Erase times are listed by the sector's size in KB. */
export const FLASH_TIMES: Record<'typical' | 'worst', { wordMs: number; eraseMs: Record<number, number> }> = {
  typical: { wordMs: 0.016, eraseMs: { 16: 250, 64: 550, 128: 1000 } },
  worst: { wordMs: 0.1, eraseMs: { 16: 500, 64: 1100, 128: 2000 } },
};

export class FlashControl extends Registers {
  constructor(readonly chip: Chip) {
    super();
    this.set(CR, LOCK);
    chip.bus.onFlashWrite = (address, word) => this.#program(address, word);
  }

  override write(offset: number, value: number) {
    if (offset === ACR) this.chip.bus.waitStates = value & 15;
    if (offset === KEY && value === SECOND_KEY) this.set(CR, this.get(CR) & ~LOCK);
    if (offset === KEY || offset === SR || (offset === CR && this.get(CR) & LOCK)) return;
    this.set(offset, offset === CR ? value & ~START : value);
    if (offset === CR && value & START && value & SECTOR_ERASE) this.#erase((value >> 3) & 15);
  }

  #program(address: number, word: number) {
    const { flash, flashTimes } = this.chip.settings;
    if (!(this.get(CR) & PROGRAM)) return;
    this.#operate(4, flashTimes.wordMs, (at) => (flash[address + at] &= word >> (8 * at)));
  }

  #erase(sector: number) {
    const { flash, flashTimes } = this.chip.settings;
    const address = 1024 * SECTOR_KB.slice(0, sector).reduce((sum, size) => sum + size, 0);
    const size = SECTOR_KB[sector];
    this.#operate(1024 * size, flashTimes.eraseMs[size], (at) => (flash[address + at] = 0xff));
  }

  #operate(bytes: number, ms: number, changeByte: (at: number) => void) {
    this.chip.settings.onFlashOperation((share) => {
      for (let at = 0; at < bytes * share; at++) changeByte(at);
    });
    this.chip.stall(ms * 1e6);
  }
}
