// Numbered entries in a bank. A commit adds new values, and then a directory of all that hold: see docs/saves.md.
import { min } from '../math';
import { CHUNK_BYTES, readBank, textOf, wordAt, writeBank, type Bank } from './bank';
import { isSealed, textOfWords } from './checksum';
import { BLANK_CELL, CELL_BYTES, COMMIT_MARK, FIRST_EXPENDABLE_KEY, MOST_ENTRY_BYTES } from './files.baked';

export interface Log {
  bank: Bank;
  end: number;
  /**
   * Pairs of a key and a place, and then two words that close it. A place is the value's offset in words, above its length
   * in words, so it never equals a key. 0 is an entry that has been removed.
   */
  directory: Int32Array;
}

export interface Change {
  key: number;
  /** Whole words, or nothing to remove the entry. */
  value: Uint8Array | undefined;
  /** The value is that of the change before, and shares its place. */
  isTwin?: boolean;
}

const MOST_ENTRIES = 256;
const MOST_REPLAY_BYTES = 8192;
const CHECKSUM_BYTES = 4;

export function emptyLog(bank: Bank): Log {
  return { bank, end: CELL_BYTES, directory: new Int32Array(2) };
}

export function openLog(bank: Bank): Log {
  const log = emptyLog(bank);
  let used = CELL_BYTES;
  for (let blank = bank.size; used < blank;) {
    const middle = ((used + blank) >> 1) & -CELL_BYTES;
    if (textOf(bank, middle, CELL_BYTES) === BLANK_CELL) blank = middle;
    else used = middle + CELL_BYTES;
  }
  log.end = used;
  // Only after a power cut is there anything behind the last directory.
  for (let end = used; end > CELL_BYTES; end -= CELL_BYTES) {
    const count = wordAt(bank, end - 8) - COMMIT_MARK;
    if (count < 0 || count > MOST_ENTRIES || 8 * count + 8 > end) continue;
    const bytes = readBank(bank, end - 8 * count - 8, 8 * count + 8);
    if (!isSealed(bytes)) continue;
    log.directory = new Int32Array(bytes.buffer);
    break;
  }
  return log;
}

/** With its checksum. 0 if nothing is there. */
function bytesAt(log: Log, place: number): number {
  const length = 4 * (place & 0xffff);
  return length && place > 0 && 4 * (place >> 16) + length < log.end ? length + CHECKSUM_BYTES : 0;
}

/** A replay is not copied to RAM where flash is mapped: it must not be changed, and holds only until the next erase. */
export function readEntry(log: Log, key: number): Uint8Array | undefined {
  const at = log.directory.indexOf(key);
  const place = at < 0 ? 0 : log.directory[at + 1];
  const length = bytesAt(log, place);
  const isReplay = key >= FIRST_EXPENDABLE_KEY;
  if (!length || length > (isReplay ? MOST_REPLAY_BYTES : MOST_ENTRY_BYTES) + CHECKSUM_BYTES) return undefined;
  const text = textOf(log.bank, 4 * (place >> 16), length);
  const bytes = isReplay ? new Uint8Array(E.toArrayBuffer(text)) : E.toUint8Array(text);
  return isSealed(bytes) ? new Uint8Array(bytes.buffer, 0, length - CHECKSUM_BYTES) : undefined;
}

/** After a failure the log counts as full, as it is not known what was written. */
function append(log: Log, chunk: string): boolean {
  const isWritten = writeBank(log.bank, log.end, chunk);
  log.end = isWritten ? log.end + chunk.length : log.bank.size;
  return isWritten;
}

function appendWithChecksum(log: Log, bytes: Uint8Array): boolean {
  let done = 0;
  for (; done + CHUNK_BYTES < bytes.length; done += CHUNK_BYTES) {
    if (!append(log, E.toString(bytes.subarray(done, done + CHUNK_BYTES)))) return false;
  }
  return append(log, E.toString(bytes.subarray(done), textOfWords([E.CRC32(bytes)])));
}

/** Makes all the changes or none. */
export function commit(log: Log, changes: Change[]): boolean {
  let length = log.directory.length;
  const directory = new Int32Array(length + 2 * changes.length);
  directory.set(log.directory);
  let place = 0;
  for (let index = 0; index < changes.length; index++) {
    const { key, value, isTwin } = changes[index];
    if (!value) {
      place = 0;
    } else if (!isTwin) {
      place = (log.end << 14) | (value.length >> 2);
      if (log.end + value.length + 4 * directory.length + CELL_BYTES > log.bank.size) return false;
      if (!appendWithChecksum(log, value)) return false;
    }
    let at = log.directory.indexOf(key);
    if (at < 0 && !value) continue;
    if (at < 0) at = (length += 2) - 4;
    directory.set([key, place], at);
  }
  directory[length - 2] = COMMIT_MARK + length / 2 - 1;
  log.end += -(log.end + 4 * length) & (CELL_BYTES - 1);
  if (!appendWithChecksum(log, new Uint8Array(directory.buffer, 0, 4 * length - CHECKSUM_BYTES))) return false;
  log.directory = new Int32Array(directory.buffer, 0, length);
  return true;
}

/** The next commit makes the copies hold. Replays are taken along as far as they end before `replaysEnd`. */
export function copyEntries(from: Log, to: Log, replaysEnd: number): boolean {
  const pairs = [];
  for (let at = 0; at < from.directory.length - 2; at += 2) {
    const key = from.directory[at];
    const place = from.directory[at + 1];
    const length = bytesAt(from, place);
    if (!length || (key >= FIRST_EXPENDABLE_KEY && to.end + length > replaysEnd)) continue;
    pairs.push(key, (to.end << 14) | (place & 0xffff));
    for (let done = 0; done < length; done += CHUNK_BYTES) {
      // By way of RAM: the RP2040 cannot read its flash while it writes to it.
      const chunk = readBank(from.bank, 4 * (place >> 16) + done, min(CHUNK_BYTES, length - done));
      if (!append(to, E.toString(chunk))) return false;
    }
  }
  pairs.push(0, 0);
  to.directory = new Int32Array(pairs);
  return true;
}
