// Espruino's variable blocks, as far as a game can tell: what its code takes, and what is left for large arrays.
import { BOARDS, type BoardName } from '../../hardware/boards';

const BLOCK_BYTES = 14;

/** The blocks that the game takes when its title first shows, as measured on an emulated board with the JIT and on one without. */
const [TAKEN_WITH_JIT, TAKEN_WITHOUT] = [3560, 1700];

export class FakeMemory {
  total: number;
  readonly #taken: number;

  constructor(board: BoardName) {
    this.total = BOARDS[board].usualBlocks;
    this.#taken = BOARDS[board].jitCharacters ? TAKEN_WITH_JIT : TAKEN_WITHOUT;
  }

  report(): { total: number; free: number; blocksize: number } {
    return { total: this.total, free: this.total - this.#taken, blocksize: BLOCK_BYTES };
  }

  checkRoomFor(bytes: number): void {
    if (bytes > this.report().free * BLOCK_BYTES) throw new RangeError(`no memory for an array of ${bytes} bytes`);
  }
}
