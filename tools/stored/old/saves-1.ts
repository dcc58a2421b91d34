// Saves of format 1: two files of records, each a change to one image of all the saves.
//
// A file is "BF", 1, 0 and then records. A record is its length and its offset in words, a flag that a game is
// paused, 0, its data and a CRC-32. The image has the settings at 0, then five results for each of four modes under
// each of two rule sets, and then the paused game.
import CRC32 from 'crc-32';
import { modeAt } from '../../../firmware/core';
import { pausedKey, SETTINGS_KEY, tableKey } from '../../../firmware/formats/keys';
import { addResult, RESULTS_KEPT, tableOf, UNKNOWN_PROGRESS } from '../../../firmware/formats/results';
import { bytesOf, CRC32_RESIDUE } from '../../../firmware/formats/words';
import { bytesOfText } from '../bytes';
import { BLANK, type Files } from '../files';
import type { Saves } from '../saves/bank';

export const FORMAT_1_FILE_A = 'brick.a';
export const FORMAT_1_FILE_B = 'brick.b';
/** Both exist only after a power cut in the change from one to the other. Either is whole then, and the last wins. */
export const FORMAT_1_FILES = [FORMAT_1_FILE_B, FORMAT_1_FILE_A];

export const FILE_BYTES = 2048;
const SETTING_COUNT = 10;
const RESULTS_AT = 12;
const PAUSED_AT = 172;
const IMAGE_BYTES = 272;
const MODE_COUNT = 4;

function soundRecordsIn(text = ''): Uint8Array[] {
  if (!text.startsWith('BF\x01') || text.length !== FILE_BYTES) return [];
  const file = bytesOfText(text);
  const records = [];
  for (let at = 4; file[at] && file[at] !== BLANK; at += 8 + 4 * file[at]) {
    records.push(file.subarray(at, at + 8 + 4 * file[at]));
  }
  return records.filter((record) => CRC32.buf(record) === CRC32_RESIDUE && 4 * (record[0] + record[1]) <= IMAGE_BYTES);
}

export function savesOfFormat1(files: Files): Saves {
  const saves: Saves = new Map();
  const records = FORMAT_1_FILES.flatMap((name) => soundRecordsIn(files[name]));
  if (!records.length) return saves;
  const image = new Uint8Array(IMAGE_BYTES);
  for (const record of records) image.set(record.subarray(4, -4), 4 * record[1]);

  saves.set(SETTINGS_KEY, image.slice(0, RESULTS_AT).fill(BLANK, SETTING_COUNT));
  const isPaused = records.at(-1)![2];
  if (isPaused) saves.set(pausedKey(image[PAUSED_AT], image[PAUSED_AT + 1]), image.slice(PAUSED_AT));
  for (let at = 0; at < 2 * MODE_COUNT; at++) {
    const { isRace } = modeAt(at % MODE_COUNT);
    const values = new Int32Array(image.buffer, RESULTS_AT + 4 * RESULTS_KEPT * at, RESULTS_KEPT);
    const table = tableOf(undefined, isRace);
    for (const value of values) addResult(table, isRace, [value, UNKNOWN_PROGRESS, 0]);
    if (values[0]) saves.set(tableKey(Math.floor(at / MODE_COUNT), at % MODE_COUNT), bytesOf(table));
  }
  return saves;
}
