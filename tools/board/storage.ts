// The board's Storage, from the computer. Data travels as base64 and is checked by the board's own CRC.
import CRC32 from 'crc-32';
import { SILENCE_MS, type Link } from './link';

const CHUNK_BYTES = 576;
const STORAGE = 'require("Storage")';
/** Beyond the Espruino boards' 64 KB, a compaction is given this much longer for each kilobyte that it moves. */
const COMPACTION_MS_PER_KB = 300;

export interface Stats {
  totalBytes: number;
  freeBytes: number;
  trashBytes: number;
}

export class BoardStorage {
  readonly #link: Link;

  constructor(link: Link) {
    this.#link = link;
  }

  stats(): Promise<Stats> {
    return this.#link.evaluate(`${STORAGE}.getStats()`);
  }

  /** 0 for a file that is not there. */
  size(name: string): Promise<number> {
    return this.#link.evaluate(`(${STORAGE}.read(${JSON.stringify(name)})||"").length`);
  }

  holdsText(name: string, text: string): Promise<boolean> {
    return this.#link.evaluate(
      `(${STORAGE}.read(${JSON.stringify(name)})||"").lastIndexOf(${JSON.stringify(text)})>=0`,
    );
  }

  async read(name: string): Promise<Buffer | undefined> {
    const size = await this.size(name);
    if (!size) return undefined;
    const chunks = [];
    for (let at = 0; at < size; at += CHUNK_BYTES) {
      const length = Math.min(CHUNK_BYTES, size - at);
      chunks.push(await this.#link.evaluate<string>(`btoa(${STORAGE}.read(${JSON.stringify(name)},${at},${length}))`));
    }
    const bytes = Buffer.concat(chunks.map((chunk) => Buffer.from(chunk, 'base64')));
    await this.#verify(name, bytes);
    return bytes;
  }

  async write(name: string, bytes: Buffer, onProgress?: (written: number) => void): Promise<void> {
    for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
      const chunk = bytes.subarray(at, at + CHUNK_BYTES);
      const values = `${JSON.stringify(name)},atob("${chunk.toString('base64')}"),${at},${bytes.length}`;
      await this.#link.evaluate(`${STORAGE}.write(${values})`);
      onProgress?.(at + chunk.length);
    }
    await this.#verify(name, bytes);
  }

  erase(name: string): Promise<void> {
    return this.#link.evaluate(`${STORAGE}.erase(${JSON.stringify(name)})`);
  }

  async compact(): Promise<void> {
    const { totalBytes, freeBytes } = await this.stats();
    const extraKb = Math.max(0, (totalBytes - freeBytes) / 1024 - 64);
    await this.#link.evaluate(`${STORAGE}.compact()`, SILENCE_MS + extraKb * COMPACTION_MS_PER_KB);
  }

  async #verify(name: string, bytes: Buffer): Promise<void> {
    const checksum = await this.#link.evaluate<number>(`E.CRC32(${STORAGE}.read(${JSON.stringify(name)})||"")`);
    if (checksum >>> 0 !== CRC32.buf(bytes) >>> 0) {
      throw new Error(
        `the board's checksum of ${name} does not match what went over the cable. Try again, with another cable if it recurs.`,
      );
    }
  }
}
