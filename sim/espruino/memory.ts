// Espruino's variable blocks, as far as a game can tell: what its code takes, and what is left for large arrays.
import type { BoardName } from '../../hardware/boards';

const BLOCK_BYTES = 14;

/** The first figure is the least that such a board is known to have. The second is the game at its title, on a rig. */
const BLOCKS: Record<BoardName, [total: number, taken: number]> = {
  pico: [5100, 3900],
  wifi: [8200, 3900],
  esp32: [2500, 2000],
  rp2040: [12000, 2000],
};

export class FakeMemory {
  total: number;
  readonly #taken: number;

  constructor(board: BoardName) {
    [this.total, this.#taken] = BLOCKS[board];
  }

  report(): { total: number; free: number; blocksize: number } {
    return { total: this.total, free: this.total - this.#taken, blocksize: BLOCK_BYTES };
  }

  checkRoomFor(bytes: number): void {
    if (bytes > this.report().free * BLOCK_BYTES) throw new RangeError(`no memory for an array of ${bytes} bytes`);
  }
}
