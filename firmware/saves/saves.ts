// The saves: a log in one of two banks. When that is full, what still counts moves to the other.
import { fillBank, type Change } from './fill';
import { headerOf, isUnused, writeGeneration, writeMark } from './header';
import { addValue, commit, emptyLog, openLog, readEntry, type Flash, type Log } from './log';

/** Why nothing is saved. */
export const enum Trouble {
  None,
  /** The banks hold somebody else's data, or take no writes. */
  NoFlash,
  Newer,
}

export interface Saves {
  log: Log;
  /** 0 until a bank holds them. */
  generation: number;
  /** These are read back at once, and wait to be written. */
  changes: Change[];
  trouble: Trouble;
  /** Called when it turns out that nothing can be saved. */
  onTrouble?: () => void;
}

/** No entry but a replay is longer. */
export const MOST_VALUE_BYTES = 512;

export function openSaves(flash: Flash): Saves {
  const headers = flash.banks.map((bank) => headerOf(flash, bank));
  const newest = +(headers.length > 1 && headers[1].generation > headers[0].generation);
  const generation = headers.length && headers[newest].generation;
  const log = generation ? openLog(flash, flash.banks[newest]) : emptyLog(flash, { start: 0, size: 0 });
  const trouble = headers.some((header) => header.isNewer) ? Trouble.Newer : Trouble.None;
  return { log, generation, changes: [], trouble };
}

/** For any entry but a replay. */
export function readSave(saves: Saves, key: number): Uint8Array | undefined {
  const change = saves.changes.filter((each) => each.key === key)[0];
  return change ? change.value : readEntry(saves.log, key, MOST_VALUE_BYTES);
}

export function changeSave(saves: Saves, key: number, value: Uint8Array | undefined, twinKey?: number): void {
  saves.changes = saves.changes.filter((change) => change.key !== key);
  saves.changes.push({ key, value, twinKey });
}

export function roomLeft(saves: Saves): number {
  return saves.log.bank.size - saves.log.end;
}

/** Both banks are marked before either is first erased, so that no power cut leaves them looking like a stranger's. */
function claimBanks(flash: Flash): boolean {
  if (flash.banks.some((bank) => headerOf(flash, bank).isOurs && !isUnused(flash, bank))) return true;
  return flash.banks.length > 0 && flash.banks.every((bank) => isUnused(flash, bank) && writeMark(flash, bank));
}

/** Takes up to a second. A power cut meanwhile leaves the saves where they were. */
export function moveSaves(saves: Saves): void {
  if (saves.trouble) return;
  const { log, generation, changes } = saves;
  const { flash } = log;
  const next = emptyLog(flash, flash.banks[log.bank === flash.banks[0] ? 1 : 0]);
  const mayErase = generation > 0 || claimBanks(flash);
  if (mayErase) flash.erase(next.bank);
  const isFilled = mayErase && writeMark(flash, next.bank) && fillBank(next, log, changes);
  if (isFilled && writeGeneration(flash, next.bank, generation + 1)) {
    saves.log = next;
    saves.generation++;
    saves.changes = [];
  } else {
    saves.trouble = Trouble.NoFlash;
    if (saves.onTrouble) saves.onTrouble();
  }
}

/** Writes all that has changed, or none of it. Only if the bank is full does that take a move. */
export function writeSaves(saves: Saves): void {
  if (!saves.changes.length || saves.trouble) return;
  const pairs: number[] = [];
  saves.changes.forEach((change) => {
    const place = change.value ? addValue(saves.log, change.value) : 0;
    pairs.push(change.key, place);
    if (change.twinKey) pairs.push(change.twinKey, place);
  });
  if (commit(saves.log, pairs)) saves.changes = [];
  else moveSaves(saves);
}
