// Numbered values in a bank of flash, which is written once from end to end. The computer reads and writes saves with
// this too. A commit is some values and then a directory, and the last sound directory counts: see docs/formats.md.
import type { Reel } from '../formats/tape';
import { bytesOf, CRC_OF_SOUND_RECORD, wordsOf } from '../formats/words';

export interface Bank {
  start: number;
  size: number;
}

/** All that the saves know of the board. */
export interface Flash {
  banks: Bank[];
  /** It may be the flash itself, and must not be changed. */
  read(address: number, length: number): Uint8Array;
  /** From bytes, or from another address. Returns whether it reads back. */
  write(address: number, from: Uint8Array | number, length: number): boolean;
  erase(bank: Bank): void;
  checksum(bytes: Uint8Array): number;
}

/** A value's offset in the bank, above its length, both in words. So it never equals a key. 0 is no value. */
export type Place = number;

export interface Log {
  flash: Flash;
  bank: Bank;
  end: number;
  /** Values that lay side by side in the other bank, and wait to be copied to the end in one go. */
  runStart: number;
  runEnd: number;
  /** Pairs of a key and a place: what the bank began with, and what has changed since. So a commit stays short. */
  base: Int32Array;
  changed: Int32Array;
}

/** The bank's header takes one cell, and a commit ends with one. The first blank cell is the end of the log. */
export const CELL_BYTES = 16;
export const CHECKSUM_BYTES = 4;
export const MOST_ENTRIES = 256;
/** The value of this key is the base. */
const BASE_KEY = 3;
const COMMIT_MARK = 0x4d430000;

export function emptyLog(flash: Flash, bank: Bank): Log {
  const changed = new Int32Array([BASE_KEY, 0]);
  return { flash, bank, end: CELL_BYTES, runStart: 0, runEnd: 0, base: changed, changed };
}

export function readWords(flash: Flash, address: number, count: number): Int32Array {
  return wordsOf(flash.read(address, 4 * count));
}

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

/** Nothing unless the bytes are followed by their checksum. */
function readSealed(log: Log, offset: number, length: number): Uint8Array | undefined {
  const bytes = log.flash.read(log.bank.start + offset, length + CHECKSUM_BYTES);
  return log.flash.checksum(bytes) === CRC_OF_SOUND_RECORD ? bytes.subarray(0, length) : undefined;
}

/** A directory is its pairs, a mark with their count, and a checksum. */
function directoryEndingAt(log: Log, end: number): Int32Array | undefined {
  const count = readWords(log.flash, log.bank.start + end - 8, 1)[0] - COMMIT_MARK;
  const start = end - 8 - 8 * count;
  const bytes = count >= 0 && count <= MOST_ENTRIES && start >= 0 && readSealed(log, start, 8 * count + 4);
  if (!bytes) return undefined;
  return count ? wordsOf(bytes).subarray(0, 2 * count) : log.changed;
}

export function openLog(flash: Flash, bank: Bank): Log {
  const log = emptyLog(flash, bank);
  log.end = findEnd(flash, bank);
  // Only after a power cut is there anything behind the last directory.
  let changed;
  for (let end = log.end; !changed && end > CELL_BYTES; end -= CELL_BYTES) changed = directoryEndingAt(log, end);
  if (changed) log.changed = changed;
  const base = readEntry(log, BASE_KEY, log.end);
  if (base) log.base = wordsOf(base);
  return log;
}

function offsetAt(place: Place): number {
  return 4 * (place >>> 16);
}

export function lengthAt(place: Place): number {
  return 4 * (place & 0xffff);
}

function placeOf(log: Log, key: number): Place {
  const pairs = log.changed.indexOf(key) < 0 ? log.base : log.changed;
  const at = pairs.indexOf(key);
  const place = at < 0 ? 0 : pairs[at + 1];
  return offsetAt(place) + lengthAt(place) < log.end ? place : 0;
}

/** By key. It takes two blocks of memory an entry, but to search the pairs takes 8 ms a key. */
export function placesIn(log: Log): Place[] {
  const places: Place[] = [];
  [log.base, log.changed].forEach((pairs) => {
    for (let at = 0; at < pairs.length; at += 2) places[pairs[at] & 0xffff] = pairs[at + 1];
  });
  places[BASE_KEY] = 0;
  return places;
}

/** Nothing if it is damaged, or longer than `mostBytes`. */
export function readEntry(log: Log, key: number, mostBytes: number): Uint8Array | undefined {
  const place = placeOf(log, key);
  const length = lengthAt(place);
  return length && length <= mostBytes ? readSealed(log, offsetAt(place), length) : undefined;
}

/** Its checksum is not tested. */
export function peekAt(log: Log, place: Place): Uint8Array | undefined {
  return lengthAt(place) ? log.flash.read(log.bank.start + offsetAt(place), lengthAt(place)) : undefined;
}

/** A replay stays in flash, as there may be no room for it in memory. It can be read until the next write. */
export function storedReplay(log: Log, key: number): Reel {
  const place = placeOf(log, key);
  const start = log.bank.start + offsetAt(place);
  return { length: lengthAt(place), read: (at, length) => log.flash.read(start + at, length) };
}

/** After a failure the log counts as full, so the directory that would close the commit fails too. */
function append(log: Log, from: Uint8Array | number, length: number): boolean {
  const isWritten = log.end + length <= log.bank.size && log.flash.write(log.bank.start + log.end, from, length);
  log.end = isWritten ? log.end + length : log.bank.size;
  return isWritten;
}

/** These two return the value's place, which holds once it has been committed. A value is whole words. */
export function addValue(log: Log, value: Uint8Array): Place {
  copyRun(log, 0);
  const place = (log.end << 14) | (value.length >> 2);
  append(log, value, value.length);
  append(log, bytesOf(new Int32Array([log.flash.checksum(value)])), CHECKSUM_BYTES);
  return place;
}

export function copyValue(log: Log, from: Log, place: Place): Place {
  const start = from.bank.start + offsetAt(place);
  if (start !== log.runEnd) copyRun(log, start);
  log.runEnd += lengthAt(place) + CHECKSUM_BYTES;
  return ((log.end + start - log.runStart) << 14) | (place & 0xffff);
}

/** The next run begins at the address `next`, or not at all. */
function copyRun(log: Log, next: number): void {
  if (log.runEnd) append(log, log.runStart, log.runEnd - log.runStart);
  log.runStart = log.runEnd = next;
}

/** Gives each key its new place: all of them, or none. */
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
  directory[length + 1] = log.flash.checksum(bytesOf(directory.subarray(0, length + 1)));
  // So that it ends with a cell.
  log.end += -(log.end + 4 * length + 8) & (CELL_BYTES - 1);
  const isWritten = append(log, bytesOf(directory.subarray(0, length + 2)), 4 * length + 8);
  if (isWritten) log.changed = directory.subarray(0, length);
  return isWritten;
}

/** The first commit of a bank, which ends the copying. */
export function commitBase(log: Log, pairs: Int32Array): boolean {
  log.base = pairs;
  return commit(log, [BASE_KEY, addValue(log, bytesOf(log.base))]);
}
