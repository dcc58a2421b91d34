// Keeps the saves across power cuts: which bank holds them, and how they move when it is full. See docs/saves.md.
import { max } from '../math';
import { isBlank, readBank, writeBank, type Bank } from './bank';
import { textOfWords } from './checksum';
import { HAS_PAGED_FILES } from './board.baked';
import {
  BANK_LETTERS,
  BANK_MARK,
  CELL_BYTES,
  FILE_OVERHEAD_BYTES,
  PLAIN_FILE_A,
  PLAIN_FILE_B,
  PLAIN_FILE_BYTES,
  SAVE_VERSION,
  WAITING_FILE,
} from './files.baked';
import {
  eraseBank,
  homeBanks,
  isClearOfEspruino,
  isErasable,
  isMarked,
  isUnused,
  reserveFiles,
  wholeFile,
} from './homes';
import { commit, copyEntries, emptyLog, openLog, readEntry, type Change, type Log } from './log';
import { hasRoomFor, storage } from './storage';

export const enum SaveTrouble {
  None,
  Full,
  Newer,
}

/** Enough for a pause, or for a result. */
const NEXT_SAVE_BYTES = 700;
/** With less room than this to wait in, the page is spared all replays but those of records. */
const AMPLE_WAITING_BYTES = 4096;

export let saveTrouble = SaveTrouble.None;

let log: Log;
/** Counts the moves. The bank whose header has the highest holds the saves. */
let generation = 0;
let isAtHome = false;
let changes: Change[] = [];

/** 0 unless the saves have wholly arrived in the bank, and have not left it to be erased. */
function generationOf(bank: Bank): number {
  if (bank.size < CELL_BYTES) return 0;
  const header = new Int32Array(readBank(bank, 0, CELL_BYTES).buffer);
  if (header[1] !== ~header[2] || (header[0] & 0xffff) !== BANK_LETTERS) return 0;
  if (header[0] >> 16 > SAVE_VERSION) noteNewerSaves();
  return header[0] === BANK_MARK && header[3] === -1 ? header[1] : 0;
}

export function noteNewerSaves(): void {
  saveTrouble = SaveTrouble.Newer;
}

export function loadSaves(): void {
  const homes = homeBanks();
  const banks = homes.concat([wholeFile(PLAIN_FILE_A), wholeFile(PLAIN_FILE_B)]);
  const generations = banks.map(generationOf);
  generation = generations.reduce((highest, next) => max(highest, next), 0);
  const newest = generation ? generations.indexOf(generation) : -1;
  isAtHome = newest >= 0 && newest < homes.length;
  log = openLog(newest < 0 ? wholeFile(WAITING_FILE) : banks[newest]);
  // An empty directory says that nobody waits.
  if (newest < 0 && log.directory.length === 2) log = emptyLog({ file: '', start: 0, size: 0 });
}

export function readSave(key: number): Uint8Array | undefined {
  for (let at = 0; at < changes.length; at++) if (changes[at].key === key) return changes[at].value;
  return readEntry(log, key);
}

/** It is read back from now on, and written by the next `writeSaves`. */
export function changeSave(key: number, value: Uint8Array | undefined): void {
  changes = changes.filter((change) => change.key !== key);
  changes.push({ key, value });
}

/** The bank is blank after its mark. The rest of its header comes last, and makes the move hold. */
function moveInto(bank: Bank): boolean {
  const next = emptyLog(bank);
  const isMoved =
    copyEntries(log, next, bank.size > PLAIN_FILE_BYTES ? bank.size / 2 : 0) &&
    commit(next, changes) &&
    writeBank(bank, 4, textOfWords([generation + 1, ~(generation + 1)]));
  if (isMoved) {
    generation++;
    leaveFor(next);
  }
  return isMoved;
}

function leaveFor(next: Log): void {
  if (log.bank.file === WAITING_FILE) commit({ bank: log.bank, end: log.end, directory: new Int32Array(2) }, []);
  if (next.bank.file !== PLAIN_FILE_A) storage.erase(PLAIN_FILE_A);
  if (next.bank.file !== PLAIN_FILE_B) storage.erase(PLAIN_FILE_B);
  log = next;
  changes = [];
}

function moveToWaitingFile(page: Bank): boolean {
  if (log.bank.file !== WAITING_FILE) {
    const waiting = openLog(wholeFile(WAITING_FILE));
    if (!copyEntries(log, waiting, 0) || !commit(waiting, changes)) return false;
    if (generationOf(page) && !writeBank(page, 12, textOfWords([0]))) return false;
    leaveFor(waiting);
    isAtHome = false;
  }
  return true;
}

function moveHome(beforeErasing?: () => void): boolean {
  const homes = homeBanks();
  if (!isClearOfEspruino(homes)) return false;
  const isOurs = HAS_PAGED_FILES || log.bank.file === WAITING_FILE || homes.some((bank) => isMarked(bank));
  if (!isOurs && !homes.every((bank) => isUnused(bank))) return false;
  const home = homes[homes.length > 1 && generationOf(homes[0]) > generationOf(homes[1]) ? 1 : 0];
  if (!isErasable(home)) return false;
  if (!isBlank(home, 0, isOurs ? home.size : 4)) {
    if (beforeErasing) beforeErasing();
    if (homes.length === 1 && !moveToWaitingFile(home) && isAtHome) return false;
    eraseBank(home);
  }
  const isMoved = writeBank(home, 0, textOfWords([BANK_MARK])) && moveInto(home);
  if (isMoved) isAtHome = true;
  return isMoved;
}

function moveToPlainFile(): boolean {
  const file = log.bank.file === PLAIN_FILE_A ? PLAIN_FILE_B : PLAIN_FILE_A;
  if (!hasRoomFor(PLAIN_FILE_BYTES)) return false;
  storage.write(file, textOfWords([BANK_MARK]), 0, PLAIN_FILE_BYTES);
  const isMoved = moveInto(wholeFile(file));
  if (isMoved) isAtHome = false;
  return isMoved;
}

/** With no flash to spare there is no other way, though a power cut meanwhile can cost all that is in Storage. */
function compactForPlainFile(beforeCompacting: () => void): void {
  const stats = storage.getStats();
  const shortfall = PLAIN_FILE_BYTES + FILE_OVERHEAD_BYTES - stats.freeBytes;
  if (shortfall <= 0 || stats.trashBytes < shortfall || homeBanks().some((bank) => isMarked(bank))) return;
  beforeCompacting();
  storage.compact();
}

/** Writes all that has changed, or none of it. What finds no room is tried again with the next save. */
export function writeSaves(): void {
  if (!changes.length || saveTrouble === SaveTrouble.Newer) return;
  const isWritten = commit(log, changes) || moveHome() || moveToPlainFile();
  if (isWritten) changes = [];
  saveTrouble = isWritten ? SaveTrouble.None : SaveTrouble.Full;
}

/** Replays are kept only at home. Returns whether this one is. */
export function writeReplay(entries: Change[], isOfRecord: boolean): boolean {
  if (!isAtHome || saveTrouble) return false;
  if (!isOfRecord && homeBanks().length === 1) {
    const waiting = wholeFile(WAITING_FILE);
    const ample = waiting.size - AMPLE_WAITING_BYTES;
    if (ample < 0 || !isBlank(waiting, ample, ample + CELL_BYTES)) return false;
  }
  return commit(log, entries) || (moveHome() && commit(log, entries));
}

/** After power-on: claims the free flash, and finishes a move that a power cut has broken off. */
export function settleSaves(): void {
  if (saveTrouble === SaveTrouble.Newer) return;
  if (HAS_PAGED_FILES) reserveFiles(log.bank);
  if (!isAtHome || !isErasable(log.bank)) moveHome();
  if (isAtHome) reserveFiles(log.bank);
}

/** So that the next save is quick. `beforeWaiting` is called if this will take a while. */
export function makeRoomToSave(beforeWaiting: () => void): void {
  if (log.bank.size - log.end >= NEXT_SAVE_BYTES || saveTrouble === SaveTrouble.Newer) return;
  if (moveHome(beforeWaiting)) return;
  compactForPlainFile(beforeWaiting);
  moveToPlainFile();
}

/** For a moment when nobody waits. Returns whether the saves have moved. */
export function makeRoomAhead(): boolean {
  return isAtHome && !saveTrouble && log.end > (log.bank.size * 7) / 8 && moveHome();
}
