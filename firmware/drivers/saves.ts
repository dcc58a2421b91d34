// Keeps `saved` across power cuts as a log of checksummed changes. Nothing is overwritten: see docs/saves.md.
import { max, min } from '../math';
import {
  CRC_OF_SOUND_RECORD,
  FILE_OVERHEAD_BYTES,
  SAVE_FILE_A,
  SAVE_FILE_B,
  SAVE_FILE_BYTES,
  SAVE_VERSION,
} from './files.baked';
import { hasRoomFor, storage } from './storage';

export const enum SaveTrouble {
  None,
  Full,
  Newer,
}

const LETTER_B = 66;
const LETTER_F = 70;
const ERASED = 255;

let saved: Uint8Array;
/** Rides in every record, so that it changes in the same write as any part of `saved`. */
export let savedFlag = 0;
export let saveTrouble = SaveTrouble.None;

let currentFile = '';
let appendAt = 0;
let dirtyFrom = SAVE_FILE_BYTES;
let dirtyEnd = 0;

function replayFile(name: string): void {
  const buffer = storage.readArrayBuffer(name);
  if (!buffer) return;
  const file = new Uint8Array(buffer);
  if (file[0] !== LETTER_B || file[1] !== LETTER_F) return;
  if (file[2] > SAVE_VERSION && file[2] !== ERASED) saveTrouble = SaveTrouble.Newer;
  if (file[2] !== SAVE_VERSION || file.length !== SAVE_FILE_BYTES) return;
  let at = 4;
  while (file[at] && file[at] !== ERASED) {
    const end = at + 8 + 4 * file[at];
    // A build with more modes saves more bytes.
    const length = min(4 * file[at], saved.length - 4 * file[at + 1]);
    const fits = end <= SAVE_FILE_BYTES && length > 0;
    if (fits && E.CRC32(new Uint8Array(buffer, at, end - at)) === CRC_OF_SOUND_RECORD) {
      saved.set(new Uint8Array(buffer, at + 4, length), 4 * file[at + 1]);
      savedFlag = file[at + 2];
      currentFile = name;
    }
    at = end;
  }
  if (currentFile === name) appendAt = at;
}

/** Both files exist only after a power cut in the change from one to the other. Either is whole then, and A wins. */
export function loadSaves(into: Uint8Array): void {
  saved = into;
  replayFile(SAVE_FILE_B);
  replayFile(SAVE_FILE_A);
}

export function setSavedFlag(flag: number): void {
  savedFlag = flag;
}

/** Both bounds are multiples of four. */
export function markChanged(from: number, end: number): void {
  dirtyFrom = min(dirtyFrom, from);
  dirtyEnd = max(dirtyEnd, end);
}

/** A record of part of `saved`, after `lead` bytes that are left for the caller. */
function record(from: number, end: number, lead: number): Uint8Array {
  const bytes = new Uint8Array(lead + end - from + 8);
  const checksumAt = bytes.length - 4;
  bytes.set([(end - from) / 4, from / 4, savedFlag], lead);
  bytes.set(saved.subarray(from, end), lead + 4);
  new Uint32Array(bytes.buffer)[checksumAt / 4] = E.CRC32(bytes.subarray(lead, checksumAt));
  return bytes;
}

/** Storage throws when the place is not blank or the file is gone. */
function tryToWrite(name: string, bytes: Uint8Array, offset: number): boolean {
  try {
    storage.write(name, bytes, offset, SAVE_FILE_BYTES);
  } catch {
    return false;
  }
  currentFile = name;
  appendAt = offset + bytes.length;
  return true;
}

function append(): boolean {
  const bytes = record(dirtyFrom, dirtyEnd, 0);
  return appendAt > 0 && appendAt + bytes.length <= SAVE_FILE_BYTES && tryToWrite(currentFile, bytes, appendAt);
}

function startNextFile(): boolean {
  const oldFile = currentFile;
  const bytes = record(0, saved.length, 4);
  bytes.set([LETTER_B, LETTER_F, SAVE_VERSION]);
  if (!hasRoomFor(SAVE_FILE_BYTES) || !tryToWrite(oldFile === SAVE_FILE_A ? SAVE_FILE_B : SAVE_FILE_A, bytes, 0)) {
    return false;
  }
  if (oldFile) storage.erase(oldFile);
  return true;
}

/** Writes all that has changed, in one record. What finds no room is tried again with the next save. */
export function writeSaves(): void {
  if (!dirtyEnd || saveTrouble === SaveTrouble.Newer) return;
  if (append() || startNextFile()) {
    dirtyFrom = SAVE_FILE_BYTES;
    dirtyEnd = 0;
    saveTrouble = SaveTrouble.None;
  } else {
    saveTrouble = SaveTrouble.Full;
  }
}

/** Whether there is no room for the next file, and compaction would make some. */
export function needsCompaction(): boolean {
  const stats = storage.getStats();
  const shortfall = SAVE_FILE_BYTES + FILE_OVERHEAD_BYTES - stats.freeBytes;
  return shortfall > 0 && stats.trashBytes >= shortfall && saveTrouble !== SaveTrouble.Newer;
}

export function compactStorage(): void {
  storage.compact();
}
