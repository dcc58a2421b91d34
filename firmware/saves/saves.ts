// The saves: a log in one of two banks. When that is full, what still counts moves to the other.
import { isReplayKey } from '../formats/keys';
import { min } from '../math';
import { headerOf, isUnused, writeGeneration, writeMark } from './header';
import {
  addValue,
  commit,
  commitBase,
  copyValue,
  emptyLog,
  keysIn,
  lengthAt,
  offsetAt,
  openLog,
  placeOf,
  readValue,
  type Flash,
  type Log,
  type Place,
} from './log';
import { replaysByWorth } from './replay-order';

/** Why nothing is saved. */
export const enum Trouble {
  None,
  /** The banks hold somebody else's data, or take no writes. */
  NoFlash,
  Newer,
}

export interface Change {
  key: number;
  /** Nothing removes the entry. */
  value: Uint8Array | undefined;
  /** A second key for the same value, which is stored once. */
  twinKey?: number;
}

export interface Saves {
  log: Log;
  /** 0 until a bank holds them. */
  generation: number;
  /** These are read back at once, and wait to be written. */
  changes: Change[];
  trouble: Trouble;
}

/** No entry but a replay is longer. */
export const MOST_VALUE_BYTES = 512;
/** Replays may fill a bank but for this, which is for all else that is saved, and for the log to grow in. */
const BYTES_BESIDE_REPLAYS = 6 * 1024;
/** Replays also stop this far short of the bank's end, whatever else it holds. */
const LEAST_FREE_BYTES = 1536;

export function openSaves(flash: Flash): Saves {
  const saves: Saves = {
    log: emptyLog(flash, { start: 0, size: 0 }),
    generation: 0,
    changes: [],
    trouble: Trouble.None,
  };
  let newest = saves.log.bank;
  flash.banks.forEach((bank) => {
    const header = headerOf(flash, bank);
    if (header.isNewer) saves.trouble = Trouble.Newer;
    if (header.generation <= saves.generation) return;
    saves.generation = header.generation;
    newest = bank;
  });
  if (saves.generation) saves.log = openLog(flash, newest);
  return saves;
}

function changeOf(saves: Saves, key: number): Change | undefined {
  return saves.changes.filter((change) => change.key === key || change.twinKey === key)[0];
}

/** For any entry but a replay. */
export function readSave(saves: Saves, key: number): Uint8Array | undefined {
  const change = changeOf(saves, key);
  if (change) return change.value;
  const place = placeOf(saves.log, key);
  return lengthAt(place) > MOST_VALUE_BYTES ? undefined : readValue(saves.log, place);
}

/** A replay stays in flash, as there may be no room for it in memory. It can be read until the next write. */
export function storedReplay(saves: Saves, key: number) {
  const { flash, bank } = saves.log;
  const place = placeOf(saves.log, key);
  const start = bank.start + offsetAt(place);
  return { length: lengthAt(place), read: (at: number, length: number) => flash.read(start + at, length) };
}

export function changeSave(saves: Saves, key: number, value: Uint8Array | undefined, twinKey?: number): void {
  saves.changes = saves.changes.filter((change) => change.key !== key);
  saves.changes.push({ key, value, twinKey });
}

export function roomLeft(saves: Saves): number {
  return saves.log.bank.size - saves.log.end;
}

/** Copies what counts into a bank that has just been erased: everything else, and then replays as far as they fit. */
function fillBank(saves: Saves, next: Log): boolean {
  const { banks } = next.flash;
  const pairs: number[] = [];
  /** Each is a change or an old place, beside its new place. Twins have the same. */
  const sources: (Change | Place)[] = [];
  const places: Place[] = [];
  let replayBytes = min(banks[0].size, banks[1].size) - BYTES_BESIDE_REPLAYS;

  function take(key: number): void {
    const change = changeOf(saves, key);
    const source = change || placeOf(saves.log, key);
    const length = change ? change.value && change.value.length : lengthAt(source as Place);
    if (!length) return;
    if (sources.indexOf(source) < 0) {
      if (isReplayKey(key)) {
        if (length > min(replayBytes, next.bank.size - next.end - 4 * pairs.length - LEAST_FREE_BYTES)) return;
        replayBytes -= length;
      }
      sources.push(source);
      places.push(change ? addValue(next, change.value!) : copyValue(next, saves.log, source as Place));
    }
    pairs.push(key, places[sources.indexOf(source)]);
  }

  const keys = keysIn(saves.log);
  saves.changes.forEach((change) => keys.indexOf(change.key) < 0 && keys.push(change.key));
  keys.forEach((key) => isReplayKey(key) || take(key));
  replaysByWorth(keys, (key) => readSave(saves, key)).forEach((key) => take(key));
  return commitBase(next, pairs);
}

/** Both banks are marked before either is first erased, so that no power cut leaves them looking like a stranger's. */
function claimBanks(flash: Flash): boolean {
  if (flash.banks.some((bank) => headerOf(flash, bank).isOurs && !isUnused(flash, bank))) return true;
  return flash.banks.length > 0 && flash.banks.every((bank) => isUnused(flash, bank) && writeMark(flash, bank));
}

/** Takes up to a second. A power cut meanwhile leaves the saves where they were. */
export function moveSaves(saves: Saves): void {
  if (saves.trouble) return;
  const { flash } = saves.log;
  const next = emptyLog(flash, flash.banks[saves.log.bank === flash.banks[0] ? 1 : 0]);
  const mayErase = saves.generation > 0 || claimBanks(flash);
  if (mayErase) flash.erase(next.bank);
  if (
    mayErase &&
    writeMark(flash, next.bank) &&
    fillBank(saves, next) &&
    writeGeneration(flash, next.bank, saves.generation + 1)
  ) {
    saves.log = next;
    saves.generation++;
    saves.changes = [];
  } else {
    saves.trouble = Trouble.NoFlash;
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
