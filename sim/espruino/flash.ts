// Espruino's Flash module: the pages that a board offers as free, and those within a file. Touching any other is an error.
import { FLASH_MAPS, type FlashMap } from '../../hardware/flash';
import type { BoardName } from '../../hardware/boards';
import { BLANK } from '../../tools/stored/files';
import { blankBytes } from '../../tools/stored/saves/bank';
import type { FakeStorage } from './storage';
import { bytesOf, strict } from './typed-arrays';

export class FakeFlash {
  /** What `getFree` offers. */
  areas: { addr: number; length: number }[];
  /** A page that the chip's maker does not promise may take no writes. */
  isSpareDead = false;
  /** How often each page has been erased, by its address. */
  readonly erases = new Map<number, number>();
  readonly spare: Uint8Array;

  readonly #map: FlashMap;
  readonly #storage: FakeStorage;
  readonly #memories = new Map<number, Uint8Array>();

  constructor(board: BoardName, contents: Uint8Array, storage: FakeStorage) {
    const { spare } = (this.#map = FLASH_MAPS[board]);
    this.#storage = storage;
    this.areas = spare.size ? [{ addr: spare.start, length: spare.size }] : [storage.area];
    // A program that has not been through the build can be longer than its page.
    this.spare = blankBytes(Math.max(spare.size, contents.length));
    this.spare.set(contents);
    this.add(spare.start, this.spare);
  }

  /** Flash that no real board has. */
  add(start: number, memory: Uint8Array): void {
    this.#memories.set(start, memory);
  }

  getFree(): FakeFlash['areas'] {
    return this.areas;
  }

  getPage(address: number): { addr: number; length: number } {
    const { spare, pageBytes, hasProgramPage } = this.#map;
    const length = hasProgramPage && this.#isSpare(address) ? spare.size : pageBytes;
    return { addr: address - (address % length), length };
  }

  read(length: number, address: number): Uint8Array {
    return strict(this.memory(address, length).slice());
  }

  write(data: unknown, address: number): void {
    const bytes = bytesOf(data);
    if (address % 4 || bytes.length % 4) throw new Error('flash is written in whole words');
    const memory = this.memory(address, bytes.length);
    const program = (count: number): void => {
      for (let at = 0; at < count; at++) memory[at] &= bytes[at];
    };
    if (this.isSpareDead && this.#isSpare(address)) return;
    this.#storage.operate(() => program(bytes.length >> 1));
    program(bytes.length);
  }

  erasePage(address: number): void {
    const { addr, length } = this.getPage(address);
    const memory = this.memory(addr, length);
    // An erase that is cut short leaves some bits erased, and others not.
    this.#storage.operate(() => memory.forEach((byte, at) => (memory[at] = byte | (at * 37))));
    memory.fill(BLANK);
    this.erases.set(addr, (this.erases.get(addr) ?? 0) + 1);
  }

  memory(address: number, length: number): Uint8Array {
    for (const [start, memory] of this.#memories) {
      const at = address - start;
      if (at >= 0 && at + length <= memory.length) return memory.subarray(at, at + length);
    }
    return this.#storage.memoryAt(address, length);
  }

  #isSpare(address: number): boolean {
    const { start, size } = this.#map.spare;
    return address >= start && address < start + size;
  }
}
