// Reads, writes and erases the board's flash by address, from the computer.
import CRC32 from 'crc-32';
import { z } from 'zod';
import type { Area } from '../../hardware/flash';
import { base64Of } from '../stored/bytes';
import { BLANK } from '../stored/files';
import { blankBytes } from '../stored/saves/bank';
import type { BoardConsole } from './console';
import { CHUNK_BYTES, mismatch, readMemory } from './memory';

const FLASH = 'require("Flash")';
const AREA = z.object({ addr: z.int(), length: z.int().min(1) });

export async function isOffered(boardConsole: BoardConsole, { start, size }: Area): Promise<boolean> {
  const areas = await boardConsole.ask(z.array(AREA), `${FLASH}.getFree()`);
  return areas.some(({ addr, length }) => addr <= start && start + size <= addr + length);
}

export function readArea(boardConsole: BoardConsole, what: string, { start, size }: Area): Promise<Uint8Array> {
  return readMemory(boardConsole, what, size, `${FLASH}.read(length,${start}+at)`);
}

/** Chunks that are blank are skipped. Every other chunk is checked by its checksum. */
export async function writeArea(
  boardConsole: BoardConsole,
  what: string,
  start: number,
  bytes: Uint8Array,
  onProgress?: (written: number) => void,
): Promise<void> {
  const words = blankBytes(4 * Math.ceil(bytes.length / 4));
  words.set(bytes);
  for (let at = 0; at < words.length; at += CHUNK_BYTES) {
    const chunk = words.subarray(at, at + CHUNK_BYTES);
    if (chunk.some((byte) => byte !== BLANK)) {
      const write = `${FLASH}.write(atob("${base64Of(chunk)}"),${start + at})`;
      const checksum = await boardConsole.ask(
        z.number(),
        `(${write},E.CRC32(${FLASH}.read(${chunk.length},${start + at})))`,
      );
      if (checksum >>> 0 !== CRC32.buf(chunk) >>> 0) throw mismatch(what);
    }
    onProgress?.(Math.min(bytes.length, at + chunk.length));
  }
}

export async function eraseArea(boardConsole: BoardConsole, { start, size }: Area): Promise<void> {
  for (let at = start; at < start + size;) {
    at += (await boardConsole.ask(AREA, `(${FLASH}.erasePage(${at}),${FLASH}.getPage(${at}))`)).length;
  }
}
