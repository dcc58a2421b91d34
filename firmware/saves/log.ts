// A log of numbered values in one bank of flash. Flash can only be erased a page at a time, so nothing is changed in
// place: a commit appends its new values, and then a directory that says where each key's value is. The last intact
// directory is the one that counts, so a commit that a power cut interrupts has no effect.
// The computer reads and writes saves with this same code. docs/formats.md has the layout.
import { bytesOf, CRC32_RESIDUE, wordsOf } from '../formats/words';
import { min } from '../math';

export interface Bank {
  start: number;
  size: number;
}

/** The flash driver, as the saves need it. Addresses and lengths are multiples of four. */
export interface Flash {
  banks: Bank[];
  /** The result may be a view of the flash itself, so it must not be changed. */
  read(address: number, length: number): Uint8Array;
  /** These two return whether the bytes read back correctly. It saves time to give their checksum, if that is known. */
  write(address: number, bytes: Uint8Array, checksum?: number): boolean;
  copy(address: number, from: number, length: number): boolean;
  erase(bank: Bank): void;
  checksum(bytes: Uint8Array): number;
  /** The checksum of bytes in flash, which may be too many to read into RAM. */
  checksumAt(address: number, length: number): number;
}

/**
 * Where some bytes lie in a bank: their offset in the high 16 bits and their length in the low 16, both counted in words.
 * 0 means none. An offset is never 0, so an extent is never equal to a key.
 */
export type Extent = number;

/** Bytes that are already in flash, and are copied from there. */
export interface StoredPart {
  bank: Bank;
  extents: Int32Array;
  length: number;
}

/** A value is written as a list of parts, one after another, so that a long replay never has to be in RAM. */
export type Value = (Uint8Array | StoredPart)[];

export interface Log {
  flash: Flash;
  bank: Bank;
  /** The offset at which the next bytes will be written. */
  end: number;
  /** A directory is a list of pairs, each a key and an extent. This one was written when the bank was filled. */
  base: Int32Array;
  /** The directory of the keys that have changed since. Only this one is written at a commit, which keeps that short. */
  changed: Int32Array;
}

/** The bank's header takes one cell, and every commit ends on a cell's boundary. The first blank cell ends the log. */
export const CELL_BYTES = 16;
export const CHECKSUM_BYTES = 4;
export const MOST_ENTRIES = 256;
/** The base directory is stored as the value of this key. */
export const BASE_KEY = 3;
/** A directory ends with two words: this mark plus the number of its pairs, and a checksum. */
export const COMMIT_MARK = 0x4d430000;

export function extentAt(offset: number, length: number): Extent {
  return (offset << 14) | (length >> 2);
}

export function offsetOf(extent: Extent): number {
  return 4 * (extent >>> 16);
}

export function lengthOf(extent: Extent): number {
  return 4 * (extent & 0xffff);
}

export function emptyLog(flash: Flash, bank: Bank): Log {
  const changed = new Int32Array([BASE_KEY, 0]);
  return { flash, bank, end: CELL_BYTES, base: changed, changed };
}

export function readWords(flash: Flash, address: number, count: number): Int32Array {
  return wordsOf(flash.read(address, 4 * count));
}

/** Reads at most `mostBytes` from the start of an extent, without testing its checksum. */
export function peek(log: Log, extent: Extent, mostBytes: number): Uint8Array {
  return log.flash.read(log.bank.start + offsetOf(extent), min(lengthOf(extent), mostBytes));
}

/** Whether the extent lies within the log, and is followed by its checksum. */
export function isIntact(log: Log, extent: Extent): boolean {
  const offset = offsetOf(extent);
  const length = lengthOf(extent) + CHECKSUM_BYTES;
  const isInLog = length > CHECKSUM_BYTES && offset + length <= log.end;
  return isInLog && log.flash.checksumAt(log.bank.start + offset, length) === CRC32_RESIDUE;
}

/** Finds the first blank cell by binary search. */
function findEnd(flash: Flash, bank: Bank): number {
  let used = CELL_BYTES;
  for (let blank = bank.size; used < blank;) {
    const middle = ((used + blank) >> 1) & -CELL_BYTES;
    const cell = readWords(flash, bank.start + middle, 4);
    if ((cell[0] & cell[1] & cell[2] & cell[3]) === -1) blank = middle;
    else used = middle + CELL_BYTES;
  }
  return used;
}

/** Returns undefined unless an intact directory ends at this offset. */
export function directoryEndingAt(log: Log, end: number): Int32Array | undefined {
  const count = readWords(log.flash, log.bank.start + end - 8, 1)[0] - COMMIT_MARK;
  const start = end - 8 - 8 * count;
  if (count < 0 || count > MOST_ENTRIES || start < 0 || !isIntact(log, extentAt(start, 8 * count + 4))) return;
  return count ? readWords(log.flash, log.bank.start + start, 2 * count) : log.changed;
}

export function openLog(flash: Flash, bank: Bank): Log {
  const log = emptyLog(flash, bank);
  log.end = findEnd(flash, bank);
  // After a power cut, an unfinished commit may lie between the last directory and the end.
  let changed;
  for (let end = log.end; !changed && end > CELL_BYTES; end -= CELL_BYTES) changed = directoryEndingAt(log, end);
  if (changed) log.changed = changed;
  const base = readEntry(log, BASE_KEY, log.end);
  if (base) log.base = wordsOf(base);
  return log;
}

export function findEntry(log: Log, key: number): Extent {
  let at = log.changed.indexOf(key);
  if (at >= 0) return log.changed[at + 1];
  at = log.base.indexOf(key);
  return at < 0 ? 0 : log.base[at + 1];
}

/** Calls `visit` for each row of both directories. Where a key comes twice, the later row counts. */
export function forEachRow(log: Log, visit: (key: number, extent: Extent) => void): void {
  for (const pairs of [log.base, log.changed]) {
    for (let at = 0; at < pairs.length; at += 2) if (pairs[at] !== BASE_KEY) visit(pairs[at] & 0xffff, pairs[at + 1]);
  }
}

/** Reads at most `mostBytes` from the start of a key's value. Returns undefined if it has none, or it is damaged. */
export function readEntry(log: Log, key: number, mostBytes: number): Uint8Array | undefined {
  const extent = findEntry(log, key);
  return extent && isIntact(log, extent) ? peek(log, extent, mostBytes) : undefined;
}

/** After a failure the log counts as full, so that the directory which would finish the commit fails too. */
function append(log: Log, bytes: Uint8Array, checksum?: number): boolean {
  const { bank, end } = log;
  const isWritten = end + bytes.length <= bank.size && log.flash.write(bank.start + end, bytes, checksum);
  log.end = isWritten ? end + bytes.length : bank.size;
  return isWritten;
}

/** The same, for bytes that are at this address in flash. */
export function appendCopy(log: Log, from: number, length: number): void {
  const { bank, end } = log;
  log.end = end + length <= bank.size && log.flash.copy(bank.start + end, from, length) ? end + length : bank.size;
}

function appendStored(log: Log, { bank, extents }: StoredPart): void {
  for (const extent of extents) if (extent) appendCopy(log, bank.start + offsetOf(extent), lengthOf(extent));
}

/** Appends a value and its checksum. It counts only once its extent has been committed. */
export function appendValue(log: Log, value: Value): Extent {
  const start = log.end;
  for (const part of value) {
    if ((part as StoredPart).extents) appendStored(log, part as StoredPart);
    else append(log, part as Uint8Array);
  }
  const length = log.end - start;
  if (length) append(log, bytesOf(new Int32Array([log.flash.checksumAt(log.bank.start + start, length)])));
  return extentAt(start, length);
}

/**
 * The same, in one write, which is quick enough for play. The last of the words is spare, and is set to the checksum.
 * Returns 0 if the write fails.
 */
export function appendWords(log: Log, words: Int32Array): Extent {
  const start = log.end;
  const length = 4 * words.length - CHECKSUM_BYTES;
  words[words.length - 1] = log.flash.checksum(new Uint8Array(words.buffer, words.byteOffset, length));
  return append(log, bytesOf(words), CRC32_RESIDUE) ? extentAt(start, length) : 0;
}

/** `pairs` are keys with their new extents. Either all of them take effect, or none does. Returns which. */
export function commit(log: Log, pairs: number[]): boolean {
  let length = log.changed.length;
  const directory = new Int32Array(length + pairs.length + 2);
  directory.set(log.changed);
  for (let at = 0; at < pairs.length; at += 2) {
    let row = log.changed.indexOf(pairs[at]);
    if (row < 0) {
      row = length;
      length += 2;
    }
    directory[row] = pairs[at];
    directory[row + 1] = pairs[at + 1];
  }
  directory[length] = COMMIT_MARK + length / 2;
  // Skip as many bytes as it takes for the directory to end on a cell's boundary.
  log.end += -(log.end + 4 * length + 8) & (CELL_BYTES - 1);
  const isWritten = appendWords(log, directory.subarray(0, length + 2)) !== 0;
  if (isWritten) log.changed = directory.subarray(0, length);
  return isWritten;
}

/** The first commit in a bank, which stores the base directory. Open the log anew to read from it. */
export function commitBase(log: Log, pairs: Int32Array): boolean {
  return commit(log, [BASE_KEY, appendValue(log, [bytesOf(pairs)])]);
}
