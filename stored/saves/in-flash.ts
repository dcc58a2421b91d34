// Finds the saves in a board's flash, as the firmware does at power-on.
import {
  FORMAT_1_FILE_A,
  FORMAT_1_FILE_B,
  PAGED_FILE,
  PLAIN_FILE_A,
  PLAIN_FILE_B,
  WAITING_FILE,
} from '../../firmware/drivers/files.baked';
import { migrate, versionOf } from '../../firmware/formats/format-1';
import type { BoardName } from '../../hardware/boards';
import type { Files } from '../../sim/board';
import { bytesOfText, textOfBytes } from '../bytes';
import { BLANK, SPARE_FLASH, SPARE_FLASH_FILE } from '../../sim/spare-flash';
import { bankOf, entriesIn, headerOf, isSound, withoutReplays, type Saves } from './bank';

/** In the order in which they are read. */
export const FORMAT_1_FILES = [FORMAT_1_FILE_B, FORMAT_1_FILE_A];
const PAGED_FILES = [`${PAGED_FILE}0`, `${PAGED_FILE}1`];
export const SAVE_FILES = [...FORMAT_1_FILES, PLAIN_FILE_A, PLAIN_FILE_B, ...PAGED_FILES, WAITING_FILE];

export interface FoundSaves {
  saves: Saves;
  /** Something there is from a newer Brickfall, and `saves` lacks it. */
  isNewer: boolean;
  /** The waiting file holds the only copy. */
  isWaiting: boolean;
  /** The size of the bank that holds them, or 0 if that is a plain file, which cannot be erased safely. */
  homeBytes: number;
}

/** The saves that files of format 1 make of `saves`. */
export function withFormat1(saves: Saves, files: Files): Saves {
  const result = new Map(saves);
  const oldFiles = FORMAT_1_FILES.map((name) => bytesOfText(files[name] ?? ''));
  migrate(oldFiles, isSound, {
    read: (key) => result.get(key)?.slice(),
    change: (key, value) => result.set(key, value.slice()),
  });
  return result;
}

function pagedBank(file: Uint8Array): Uint8Array {
  return file.length < 4 ? file : file.subarray(new DataView(file.buffer).getUint32(0, true));
}

/** `spare` is the whole of the free area outside Storage. */
export function findSaves(files: Files, spare: Uint8Array, pageBytes: number): FoundSaves {
  const file = (name: string): Uint8Array => bytesOfText(files[name] ?? '');
  const half = pageBytes * Math.max(1, (spare.length / pageBytes) >> 1);
  const homes = [spare.subarray(0, half), spare.subarray(half), ...PAGED_FILES.map(file).map(pagedBank)];
  const banks = [...homes, file(PLAIN_FILE_A), file(PLAIN_FILE_B)];
  const headers = banks.map(headerOf);
  const generation = Math.max(...headers.map((header) => header.generation));
  const newest = generation ? banks[headers.findIndex((header) => header.generation === generation)] : undefined;
  const entries = entriesIn(newest ?? file(WAITING_FILE));
  return {
    saves: withFormat1(entries, files),
    isNewer: headers.some(({ isNewer }) => isNewer) || FORMAT_1_FILES.some((name) => versionOf(file(name)) > 1),
    isWaiting: !newest && entries.size > 0,
    homeBytes: homes.find((home) => home === newest)?.length ?? 0,
  };
}

/** For the `files` of a fake or an emulated board. */
export function savesOn(board: BoardName, files: Files): Saves {
  const { bytes, pageBytes } = SPARE_FLASH[board];
  const spare = new Uint8Array(bytes).fill(BLANK);
  spare.set(bytesOfText(files[SPARE_FLASH_FILE] ?? ''));
  return findSaves(files, spare, pageBytes).saves;
}

/** Files with which any board starts with these saves, but for their replays. */
export function filesWith(saves: Saves): Files {
  return saves.size ? { [PLAIN_FILE_A]: textOfBytes(bankOf(withoutReplays(saves))) } : {};
}
