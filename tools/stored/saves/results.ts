// The best results in a set of saves, each with its replay.
import { MODE_COUNT, modeAt } from '../../../firmware/core';
import { FIRST_PAUSED_KEY, FIRST_TABLE_KEY, replayKey, RULE_SET_KEYS } from '../../../firmware/formats/keys';
import { RESULTS_KEPT, ResultWord, slotAt, tableOf } from '../../../firmware/formats/results';
import { replayHeadWords, SNAPSHOT_AT, ReplayWord } from '../../../firmware/formats/replay';
import type { Saves } from './bank';

export interface Result {
  rank: number;
  /** These three are packed as in `ResultWord`. */
  value: number;
  progress: number;
  initials: number;
  slot: number;
  replayBytes?: Uint8Array;
}

export interface Table {
  key: number;
  rulesIndex: number;
  modeIndex: number;
  isRace: boolean;
}

/** Returns undefined if the key is not a table's, or if this build lacks its mode. */
export function tableAt(key: number): Table | undefined {
  const modeIndex = Math.floor((key - FIRST_TABLE_KEY) / RULE_SET_KEYS);
  if (key >= FIRST_PAUSED_KEY || modeIndex < 0 || modeIndex >= MODE_COUNT) return undefined;
  return { key, modeIndex, rulesIndex: key % RULE_SET_KEYS, isRace: modeAt(modeIndex).isRace };
}

export function tablesIn(saves: Saves): Table[] {
  return [...saves.keys()].sort((a, b) => a - b).flatMap((key) => tableAt(key) ?? []);
}

/** A result's time is rounded down, and a replay's up. */
function endsWith(replayBytes: Uint8Array, value: number, isRace: boolean): boolean {
  if (replayBytes.length < SNAPSHOT_AT) return false;
  const head = replayHeadWords(replayBytes);
  return isRace ? [0, 1].includes(head[ReplayWord.Ms] - value) : head[ReplayWord.Score] === value;
}

export function resultsIn(saves: Saves, { key, isRace }: Table): Result[] {
  const words = tableOf(saves.get(key), isRace);
  return Array.from({ length: RESULTS_KEPT }, (_, at): Result => {
    const [value, progress, name] = words.subarray(ResultWord.Count * at);
    const slot = slotAt(words, at + 1);
    const replayBytes = saves.get(replayKey(key, slot));
    const result = { rank: at + 1, value, progress, initials: name & 0xffffff, slot };
    return replayBytes && endsWith(replayBytes, value, isRace) ? { ...result, replayBytes } : result;
  }).filter(({ value }) => value > 0);
}
