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
const BLOCKS_A_QUESTION = 20;

export class ChecksumMismatch extends Error {}

export const mismatch = (what: string): Error =>
  new ChecksumMismatch(
    `the board's checksum of ${what} does not match what went over the cable. Try again, with another cable if it recurs.`,
  );

/** `part` is an expression that reads `length` bytes from the offset `at` on the board. */
export async function readMemory(
  boardConsole: BoardConsole,
  what: string,
  size: number,
  part: string,
): Promise<Uint8Array> {
  const bytes = new Uint8Array(size).fill(BLANK);
  const starts = Array.from({ length: Math.ceil(size / BLOCK_BYTES) }, (_, block) => block * BLOCK_BYTES);
  const reading = (call: string, mostBytes: number): string =>
    `function(at,length){length=Math.min(${mostBytes},${size}-at);return ${call}(${part})}`;
  // An ESP32 takes 0.1 s to notice each question, so one question asks for the checksums of many blocks.
  const checksums: number[] = [];
  for (let first = 0; first < starts.length; first += BLOCKS_A_QUESTION) {
    const asked = starts.slice(first, first + BLOCKS_A_QUESTION);
    checksums.push(
      ...(await boardConsole.ask(z.array(z.number()), `[${asked}].map(${reading('E.CRC32', BLOCK_BYTES)})`)),
    );
  }
  for (const [index, start] of starts.entries()) {
    const block = bytes.subarray(start, start + BLOCK_BYTES);
    const matches = (): boolean => checksums[index] >>> 0 === CRC32.buf(block) >>> 0;
    for (let at = 0; at < block.length && !matches(); at += CHUNK_BYTES) {
      const text = await boardConsole.ask(z.base64(), `(${reading('btoa', CHUNK_BYTES)})(${start + at})`);
      block.set(bytesOfBase64(text).subarray(0, block.length - at), at);
    }
    if (!matches()) throw mismatch(what);
  }
  return bytes;
}
