// A bank of saves as bytes, read and written on the computer. docs/saves.md has the format.
import CRC32 from 'crc-32';
import {
  BANK_LETTERS,
  BANK_MARK,
  CELL_BYTES,
  COMMIT_MARK,
  CRC_OF_SOUND_RECORD,
  FIRST_EXPENDABLE_KEY,
  SAVE_VERSION,
} from '../../firmware/drivers/files.baked';
import { BLANK, withoutBlankEnd } from '../../sim/spare-flash';

/** Entries by their keys. */
export type Saves = Map<number, Uint8Array>;

export const isSound = (record: Uint8Array): boolean => CRC32.buf(record) >>> 0 === CRC_OF_SOUND_RECORD;
export const isReplayKey = (key: number): boolean => key >= FIRST_EXPENDABLE_KEY;
export const withoutReplays = (saves: Saves): Saves => new Map([...saves].filter(([key]) => !isReplayKey(key)));

const wordsIn = (bank: Uint8Array, from: number, count: number): Int32Array =>
  new Int32Array(bank.slice(from, from + 4 * count).buffer);

/** Its generation is 0 unless it holds saves that this version can read. */
export function headerOf(bank: Uint8Array): { generation: number; isNewer: boolean } {
  if (bank.length < CELL_BYTES) return { generation: 0, isNewer: false };
  const [mark, generation, check, inUse] = wordsIn(bank, 0, 4);
  const isWhole = generation === ~check && (mark & 0xffff) === BANK_LETTERS;
  return {
    generation: isWhole && mark === BANK_MARK && inUse === -1 ? Math.max(0, generation) : 0,
    isNewer: isWhole && mark >> 16 > SAVE_VERSION,
  };
}

function lastDirectory(bank: Uint8Array): Int32Array {
  const cells = Math.min(Math.ceil(withoutBlankEnd(bank).length / CELL_BYTES), Math.floor(bank.length / CELL_BYTES));
  for (let end = cells * CELL_BYTES; end > CELL_BYTES; end -= CELL_BYTES) {
    const count = wordsIn(bank, end - 8, 1)[0] - COMMIT_MARK;
    const start = end - 8 - 8 * count;
    if (count >= 0 && start >= 0 && isSound(bank.subarray(start, end))) return wordsIn(bank, start, 2 * count);
  }
  return new Int32Array();
}

export function entriesIn(bank: Uint8Array): Saves {
  const saves: Saves = new Map();
  const directory = lastDirectory(bank);
  for (let at = 0; at < directory.length; at += 2) {
    const place = directory[at + 1];
    const record = bank.subarray(4 * (place >> 16)).subarray(0, 4 * (place & 0xffff) + 4);
    if (place > 0 && record.length > 4 && isSound(record)) saves.set(directory[at], record.slice(0, -4));
  }
  return saves;
}

/** A bank of the first generation, with one commit and at least as much room again. */
export function bankOf(saves: Saves): Uint8Array {
  const used = [...saves.values()].reduce((sum, value) => sum + value.length + 12, 3 * CELL_BYTES);
  const bank = new Uint8Array(2 * CELL_BYTES * Math.ceil(used / CELL_BYTES)).fill(BLANK);
  const bytesOf = (words: number[]): Uint8Array => new Uint8Array(Int32Array.from(words).buffer);
  let end = CELL_BYTES;
  const append = (bytes: Uint8Array): void => {
    bank.set(bytes, end);
    bank.set(bytesOf([CRC32.buf(bytes)]), end + bytes.length);
    end += bytes.length + 4;
  };

  bank.set(bytesOf([BANK_MARK, 1, ~1]));
  const directory = [];
  for (const [key, value] of saves) {
    directory.push(key, (end << 14) | (value.length >> 2));
    append(value);
  }
  end += -(end + 8 * saves.size + 8) & (CELL_BYTES - 1);
  append(bytesOf([...directory, COMMIT_MARK + saves.size]));
  return bank;
}
