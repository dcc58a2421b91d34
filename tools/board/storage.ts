// The board's Storage, from the computer. Whatever is read or written is checked against the board's own checksum.
import CRC32 from 'crc-32';
import { z } from 'zod';
import type { Area } from '../../hardware/flash';
import { bytesOfText } from '../stored/bytes';
import { textOfWords } from '../stored/files';
import { writeArea } from './raw-flash';
import { SILENCE_MS, type BoardConsole } from './console';
import { mismatch, readMemory } from './memory';

const STORAGE = 'require("Storage")';
/** Beyond the Espruino boards' 64 KB, a compaction is given this much longer for each kilobyte that it moves. */
const COMPACTION_MS_PER_KB = 300;

const SIZE = z
  .int()
  .min(0)
  .max(2 ** 24);
const STATS = z.object({ totalBytes: SIZE, freeBytes: SIZE, trashBytes: SIZE });

export class BoardStorage {
  readonly #boardConsole: BoardConsole;

  constructor(boardConsole: BoardConsole) {
    this.#boardConsole = boardConsole;
  }

  stats(): Promise<z.infer<typeof STATS>> {
    return this.#boardConsole.ask(STATS, `${STORAGE}.getStats()`);
  }

  names(): Promise<string[]> {
    return this.#boardConsole.ask(z.array(z.string()), `${STORAGE}.list()`);
  }

  /** 0 for a file that is not there. */
  size(name: string): Promise<number> {
    return this.#boardConsole.ask(SIZE, `(${STORAGE}.read(${JSON.stringify(name)})||"").length`);
  }

  holdsText(name: string, text: string): Promise<boolean> {
    return this.#boardConsole.ask(
      z.boolean(),
      `(${STORAGE}.read(${JSON.stringify(name)})||"").lastIndexOf(${JSON.stringify(text)})>=0`,
    );
  }

  async read(name: string): Promise<Uint8Array | undefined> {
    const size = await this.size(name);
    if (!size) return undefined;
    return readMemory(this.#boardConsole, name, size, `${STORAGE}.read(${JSON.stringify(name)},at,length)`);
  }

  async write(name: string, bytes: Uint8Array, onProgress?: (written: number) => void): Promise<void> {
    await this.#boardConsole.sendFile(name, bytes, onProgress);
    await this.#verify(name, bytes);
  }

  async erase(name: string): Promise<void> {
    await this.#boardConsole.evaluate(`${STORAGE}.erase(${JSON.stringify(name)})`);
  }

  async eraseAll(): Promise<void> {
    await this.#boardConsole.evaluate(`${STORAGE}.eraseAll()`);
  }

  /** Makes a blank file whose first word is an offset into it. `offsetFrom` works that out from the file's address. */
  async makePointing(name: string, size: number, offsetFrom: (address: number) => number): Promise<void> {
    await this.#boardConsole.evaluate(`${STORAGE}.write(${JSON.stringify(name)},"\\xff",0,${size})`);
    const address = await this.#addressOf(name);
    await writeArea(this.#boardConsole, name, address, bytesOfText(textOfWords(offsetFrom(address))));
  }

  /** Returns the part of such a file that begins at the offset in its first word. */
  async pointedAt(name: string): Promise<Area | undefined> {
    const size = await this.size(name);
    if (size < 4) return undefined;
    const word = await readMemory(this.#boardConsole, name, 4, `${STORAGE}.read(${JSON.stringify(name)},0,4)`);
    const [offset] = new Uint32Array(word.buffer);
    return { start: (await this.#addressOf(name)) + offset, size: size - offset };
  }

  async compact(): Promise<void> {
    const { totalBytes, freeBytes } = await this.stats();
    const extraKb = Math.max(0, (totalBytes - freeBytes) / 1024 - 64);
    await this.#boardConsole.evaluate(`${STORAGE}.compact()`, SILENCE_MS + extraKb * COMPACTION_MS_PER_KB);
  }

  #addressOf(name: string): Promise<number> {
    return this.#boardConsole.ask(z.int(), `E.getAddressOf(${STORAGE}.read(${JSON.stringify(name)}),true)`);
  }

  async #verify(name: string, bytes: Uint8Array): Promise<void> {
    const checksum = await this.#boardConsole.ask(z.number(), `E.CRC32(${STORAGE}.read(${JSON.stringify(name)})||"")`);
    if (checksum >>> 0 !== CRC32.buf(bytes) >>> 0) throw mismatch(name);
  }
}
