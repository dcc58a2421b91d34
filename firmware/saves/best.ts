// The best results of each mode and rule set, and their replays.
import { modeAt, type Game } from '../core';
import { LAST_REPLAY_KEY, RECORD_ORDER_KEY, replayKey, tableKey } from '../formats/keys';
import { addResult, RESULTS_KEPT, setInitials, slotAt, tableOf } from '../formats/results';
import type { ReplayReader } from '../formats/replay';
import { bytesOf } from '../formats/words';
import { min } from '../math';
import { findEntry, lengthOf, offsetOf, type Value } from './log';
import { PAUSED_KEY } from './paused-game';
import { lastInitials, saveNow, type ScoreTableId, type Profile } from './profile';
import { withLatestRecord } from './replay-order';
import { changeSave, readSave } from './saves';

const MOST_LINES = 0xffff;

function keyOf(tableId: ScoreTableId): number {
  return tableKey(tableId.rulesIndex, tableId.modeIndex);
}

export function bestResults(profile: Profile, tableId: ScoreTableId): Int32Array {
  return tableOf(readSave(profile.saves, keyOf(tableId)), modeAt(tableId.modeIndex).isRace);
}

function replayKeyOf(profile: Profile, tableId: ScoreTableId, rank: number): number {
  return replayKey(keyOf(tableId), slotAt(bestResults(profile, tableId), rank));
}

/** The replay is read from flash as it plays, until the next compaction. Its length is 0 if there is none. */
export function replayOfRank(profile: Profile, tableId: ScoreTableId, rank: number): ReplayReader {
  const { log } = profile.saves;
  const extent = findEntry(log, replayKeyOf(profile, tableId, rank));
  const start = log.bank.start + offsetOf(extent);
  const length = offsetOf(extent) + lengthOf(extent) < log.end ? lengthOf(extent) : 0;
  return { length, read: (at, count) => log.flash.read(start + at, count) };
}

/** Stores the result under the initials last used. Returns its rank from 1, or 0 if it is not among the best. */
export function saveResult(profile: Profile, game: Readonly<Game>): number {
  const { saves } = profile;
  const key = keyOf(game.options);
  const table = bestResults(profile, game.options);
  const value = !game.mode.isRace ? game.score : game.remaining ? 0 : game.now | 0;
  const progress = min(game.lines, MOST_LINES) | (game.level << 16);
  const rank = addResult(table, game.mode.isRace, [value, progress, lastInitials(profile)]);
  if (rank) {
    changeSave(saves, key, [bytesOf(table)]);
    changeSave(saves, replayKey(key, slotAt(table, rank)), undefined);
  }
  changeSave(saves, PAUSED_KEY, undefined);
  saveNow(profile);
  if (rank === 1) changeSave(saves, RECORD_ORDER_KEY, [withLatestRecord(readSave(saves, RECORD_ORDER_KEY), key)]);
  return rank;
}

/** Stores it as the last game's, and as its result's if that ranks. A game with no replay leaves the last one alone. */
export function saveReplay(profile: Profile, tableId: ScoreTableId, rank: number, replay: Value | undefined): void {
  if (replay) changeSave(profile.saves, LAST_REPLAY_KEY, replay, rank && replayKeyOf(profile, tableId, rank));
  saveNow(profile);
}

/** Gives a result the initials as they now are. It is written together with them. */
export function saveInitials(profile: Profile, tableId: ScoreTableId, rank: number): void {
  const table = bestResults(profile, tableId);
  setInitials(table, rank, lastInitials(profile));
  changeSave(profile.saves, keyOf(tableId), [bytesOf(table)]);
}

export function wipeResults(profile: Profile, tableId: ScoreTableId): void {
  changeSave(profile.saves, keyOf(tableId), undefined);
  for (let slot = 0; slot < RESULTS_KEPT; slot++) changeSave(profile.saves, replayKey(keyOf(tableId), slot), undefined);
  saveNow(profile);
}
