// Reads a stretch of the board's flash. It travels as base64, and is checked by the board's own CRC.
import CRC32 from 'crc-32';
import { z } from 'zod';
import { bytesOfBase64 } from '../stored/bytes';
import { BLANK } from '../stored/files';
import type { BoardConsole } from './console';

export const CHUNK_BYTES = 576;
/**
 * This much fits in RAM beside the running game. A block that is blank is recognised by its checksum, and is not sent.
 */
const BLOCK_BYTES = 3 * CHUNK_BYTES;

export const mismatch = (what: string): Error =>
  new Error(
    `the board's checksum of ${what} does not match what went over the cable. Try again, with another cable if it recurs.`,
  );

/** `partAt` gives the expression that reads a part on the board. */
export async function readMemory(
  boardConsole: BoardConsole,
  what: string,
  size: number,
  partAt: (at: number, length: number) => string,
): Promise<Uint8Array> {
  const bytes = new Uint8Array(size).fill(BLANK);
  for (let start = 0; start < size; start += BLOCK_BYTES) {
    const block = bytes.subarray(start, start + BLOCK_BYTES);
    const checksum = await boardConsole.ask(z.number(), `E.CRC32(${partAt(start, block.length)})`);
    const matches = (): boolean => checksum >>> 0 === CRC32.buf(block) >>> 0;
    for (let at = 0; at < block.length && !matches(); at += CHUNK_BYTES) {
      const length = Math.min(CHUNK_BYTES, block.length - at);
      const part = bytesOfBase64(await boardConsole.ask(z.base64(), `btoa(${partAt(start + at, length)})`));
      block.set(part.subarray(0, length), at);
    }
    if (!matches()) throw mismatch(what);
  }
  return bytes;
}
