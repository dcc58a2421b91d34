// Espruino's Flash module: the pages that a board offers as free. Touching any other is an error.
import type { BoardName } from '../../hardware/boards';
import { BLANK, SPARE_FLASH } from '../spare-flash';
import type { FakeStorage } from './storage';
import { bytesOf, strict } from './typed-arrays';

export class FakeFlash {
  /** What `getFree` offers. */
  areas: { addr: number; length: number }[];
  /** A page that the chip's maker does not promise may take no writes. */
  isDead = false;
  erases = 0;
  readonly spare: Uint8Array;

  readonly #start: number;
  readonly #pageBytes: number;
  readonly #storage: FakeStorage;

  constructor(board: BoardName, contents: Uint8Array, storage: FakeStorage) {
    const { start, bytes, pageBytes } = SPARE_FLASH[board];
    this.areas = bytes ? [{ addr: start, length: bytes }] : [storage.area];
    this.spare = new Uint8Array(bytes).fill(BLANK);
    this.spare.set(contents.subarray(0, bytes));
    this.#start = start;
    this.#pageBytes = pageBytes;
    this.#storage = storage;
  }

  getFree(): FakeFlash['areas'] {
    return this.areas;
  }

  getPage(address: number): { addr: number; length: number } {
    return { addr: address - (address % this.#pageBytes), length: this.#pageBytes };
  }

  read(length: number, address: number): Uint8Array {
    return strict(this.memory(address, length).slice());
  }

  write(data: unknown, address: number): void {
    const bytes = bytesOf(data);
    if (address % 4 || bytes.length % 4) throw new Error('flash is written in whole words');
    const memory = this.memory(address, bytes.length);
    const program = (count: number): void => {
      for (let at = 0; at < count && !this.isDead; at++) memory[at] &= bytes[at];
    };
    this.#storage.operate(() => program(bytes.length >> 1));
    program(bytes.length);
  }

  erasePage(address: number): void {
    const { addr, length } = this.getPage(address);
    const memory = this.memory(addr, length);
    // Each cell loses its charge in its own time.
    this.#storage.operate(() => memory.forEach((byte, at) => (memory[at] = byte | (at * 37))));
    memory.fill(BLANK);
    this.erases++;
  }

  memory(address: number, length: number): Uint8Array {
    const at = address - this.#start;
    const memory = at >= 0 && at + length <= this.spare.length ? this.spare.subarray(at, at + length) : undefined;
    return memory ?? this.#storage.memoryAt(address, length);
  }
}
