// Turns saves of format 1 into entries. Doing so twice changes nothing, so a power cut can only repeat it.
import { modeAt } from '../core';
import { pausedKey, SETTINGS_KEY, tableKey } from './keys';
import { addResult, bytesOfTable, RESULTS_KEPT, ResultWord, tableOf, UNKNOWN_PROGRESS } from './results';

export const FILE_BYTES = 2048;
const SETTING_COUNT = 10;
const RESULTS_AT = 12;
const PAUSED_AT = 172;
const IMAGE_BYTES = 272;
const MODE_COUNT = 4;
const ERASED = 255;

export interface Entries {
  read(key: number): Uint8Array | undefined;
  change(key: number, value: Uint8Array): void;
}

/** The version that a file names, or 0 if it is no save file. */
export function versionOf(file: Uint8Array): number {
  return file[0] === 66 && file[1] === 70 && file[2] !== ERASED ? file[2] : 0;
}

function mergeTable(entries: Entries, rulesIndex: number, modeIndex: number, values: Int32Array): void {
  const key = tableKey(rulesIndex, modeIndex);
  const { isRace } = modeAt(modeIndex);
  const table = tableOf(entries.read(key), isRace);
  const known = [];
  for (let at = 0; at < RESULTS_KEPT; at++) known.push(table[ResultWord.Count * at]);
  for (let at = 0; at < RESULTS_KEPT; at++) {
    if (known.indexOf(values[at]) < 0) addResult(table, isRace, values[at], UNKNOWN_PROGRESS, 0);
  }
  entries.change(key, bytesOfTable(table));
}

/** Where both files hold something, the later one wins. `isSound` tells whether bytes end in their own CRC-32. */
export function migrate(files: Uint8Array[], isSound: (bytes: Uint8Array) => boolean, entries: Entries): void {
  const image = new Uint8Array(IMAGE_BYTES);
  let isPaused = -1;
  files.forEach((file) => {
    if (versionOf(file) !== 1 || file.length !== FILE_BYTES) return;
    for (let at = 4; file[at] && file[at] !== ERASED; at += 8 + 4 * file[at]) {
      const end = at + 8 + 4 * file[at];
      if (end > FILE_BYTES || 4 * (file[at] + file[at + 1]) > IMAGE_BYTES || !isSound(file.subarray(at, end))) continue;
      image.set(file.subarray(at + 4, end - 4), 4 * file[at + 1]);
      isPaused = file[at + 2];
    }
  });
  if (isPaused < 0) return;

  entries.change(SETTINGS_KEY, image.fill(ERASED, SETTING_COUNT, RESULTS_AT).subarray(0, RESULTS_AT));
  if (isPaused) entries.change(pausedKey(image[PAUSED_AT], image[PAUSED_AT + 1]), image.subarray(PAUSED_AT));
  for (let table = 0; table < 2 * MODE_COUNT; table++) {
    const values = new Int32Array(image.buffer, RESULTS_AT + 4 * RESULTS_KEPT * table, RESULTS_KEPT);
    if (values[0]) mergeTable(entries, (table / MODE_COUNT) | 0, table % MODE_COUNT, values);
  }
}
