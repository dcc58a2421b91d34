// The saves are a log in one of two banks. When that bank is full, the entries that still count are copied to the
// other.
import { NEVER } from '../math';
import { copyLiveEntries, replayBudget, type Change } from './compact';
import { headerOf, isUnused, writeGeneration, writeMark } from './header';
import { appendValue, commit, emptyLog, openLog, readEntry, type Flash, type Log, type Value } from './log';

/** Why nothing is saved. */
export const enum SaveError {
  None,
  /** The banks hold somebody else's data, or take no writes. */
  NoFlash,
  Newer,
}

export interface Saves {
  log: Log;
  /** Counts the compactions. It is 0 until a bank holds the saves. */
  generation: number;
  /** Changes that wait to be written. Reads already see them. */
  changes: Change[];
  error: SaveError;
  /** The most bytes that one replay can have. */
  replayBudget: number;
}

/** Only replays and paused games can be longer. */
export const MOST_VALUE_BYTES = 512;

export function openSaves(flash: Flash): Saves {
  const headers = flash.banks.map((bank) => headerOf(flash, bank));
  const newest = +(headers.length > 1 && headers[1].generation > headers[0].generation);
  const generation = headers.length && headers[newest].generation;
  const log = generation ? openLog(flash, flash.banks[newest]) : emptyLog(flash, { start: 0, size: 0 });
  const error = headers.some((header) => header.isNewer) ? SaveError.Newer : SaveError.None;
  return { log, generation, changes: [], error, replayBudget: replayBudget(flash) };
}

/** Reads at most `mostBytes` of an entry, be it in flash or still waiting to be written. Do not use it for replays. */
export function readSave(saves: Saves, key: number, mostBytes = MOST_VALUE_BYTES): Uint8Array | undefined {
  const change = saves.changes.filter((each) => each.key === key)[0];
  return change ? change.value && (change.value[0] as Uint8Array) : readEntry(saves.log, key, mostBytes);
}

export function changeSave(saves: Saves, key: number, value: Value | undefined, twinKey?: number): void {
  if (saves.changes.length) saves.changes = saves.changes.filter((change) => change.key !== key);
  saves.changes.push({ key, value, twinKey });
}

/** The bytes that are left for values, after allowing for the directories of three commits. */
export function roomLeft({ log, error }: Saves): number {
  // Where nothing can be saved, the changes stay in RAM, and there is no point in making room.
  return error ? NEVER : log.bank.size - log.end - 12 * log.changed.length;
}

/** Both banks are marked before either is first erased, so that no power cut leaves them looking like a stranger's. */
function claimBanks(flash: Flash): boolean {
  if (flash.banks.some((bank) => headerOf(flash, bank).isOurs && !isUnused(flash, bank))) return true;
  return flash.banks.length > 0 && flash.banks.every((bank) => isUnused(flash, bank) && writeMark(flash, bank));
}

/** Copies the saves to the other bank, which takes about a second. A power cut meanwhile leaves them where they were. */
export function compactSaves(saves: Saves): void {
  if (saves.error) return;
  const { log, generation, changes } = saves;
  const { flash } = log;
  const next = emptyLog(flash, flash.banks[log.bank === flash.banks[0] ? 1 : 0]);
  const mayErase = generation > 0 || claimBanks(flash);
  if (mayErase) flash.erase(next.bank);
  const isFilled = mayErase && writeMark(flash, next.bank) && copyLiveEntries(next, log, changes);
  if (isFilled && writeGeneration(flash, next.bank, generation + 1)) {
    saves.log = openLog(flash, next.bank);
    saves.generation++;
    saves.changes = [];
  } else {
    saves.error = SaveError.NoFlash;
  }
}

/** Writes all of the changes, or none. Returns false if the bank is too full: `compactSaves` will then write them. */
export function writeSaves(saves: Saves): boolean {
  if (!saves.changes.length || saves.error) return true;
  const pairs: number[] = [];
  for (const { key, value, twinKey } of saves.changes) {
    const extent = value ? appendValue(saves.log, value) : 0;
    pairs.push(key, extent);
    if (twinKey) pairs.push(twinKey, extent);
  }
  const isWritten = commit(saves.log, pairs);
  if (isWritten) saves.changes = [];
  return isWritten;
}
