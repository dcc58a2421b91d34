// The saves: a log in one of two banks. When that is full, what still counts moves to the other.
import { LAST_REPLAY_KEY } from '../formats/keys';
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
  const { log, changes } = saves;
  // An ordinary array this long would take more memory than is left beside a game.
  const pairs = new Int32Array(log.base.length + log.changed.length + 4 * changes.length);
  let count = 0;
  let replayBytes = min(next.flash.banks[0].size, next.flash.banks[1].size) - BYTES_BESIDE_REPLAYS;
  /** Only the last game's replay can have two keys. */
  const twinSource = changeOf(saves, LAST_REPLAY_KEY) || placeOf(log, LAST_REPLAY_KEY);
  let twinPlace = 0;

  function take(key: number): void {
    const change = changes.length ? changeOf(saves, key) : undefined;
    const source = change || placeOf(log, key);
    const length = change ? change.value && change.value.length : source && lengthAt(source as Place);
    if (!length) return;
    let place = source === twinSource ? twinPlace : 0;
    if (!place && key >= LAST_REPLAY_KEY) {
      if (length > min(replayBytes, next.bank.size - next.end - 4 * count - LEAST_FREE_BYTES)) return;
      replayBytes -= length;
    }
    if (!place) place = change ? addValue(next, change.value!) : copyValue(next, log, source as Place);
    if (source === twinSource) twinPlace = place;
    pairs[count++] = key;
    pairs[count++] = place;
  }

  const keys = keysIn(log, LAST_REPLAY_KEY);
  changes.forEach(({ key }) => key < LAST_REPLAY_KEY && keys.indexOf(key) < 0 && keys.push(key));
  keys.forEach(take);
  replaysByWorth(keys, (key) => readSave(saves, key)).forEach(take);
  // Espruino has no empty typed arrays, and a pair of zeros is no entry.
  return commitBase(next, pairs.subarray(0, count || 2));
}

/** Both banks are marked before either is first erased, so that no power cut leaves them looking like a stranger's. */
function claimBanks(flash: Flash): boolean {
  if (flash.banks.some((bank) => headerOf(flash, bank).isOurs && !isUnused(flash, bank))) return true;
  return flash.banks.length > 0 && flash.banks.every((bank) => isUnused(flash, bank) && writeMark(flash, bank));
}

/** Takes a second or more. A power cut meanwhile leaves the saves where they were. */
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
