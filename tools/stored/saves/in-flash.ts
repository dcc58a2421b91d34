// Finds the saves in a board's flash, wherever a release has kept them.
import { BANK_FILES, FILED_BANK_BYTES } from '../../../firmware/drivers/files';
import type { BoardName } from '../../../hardware/boards';
import { FLASH_MAPS } from '../../../hardware/flash';
import { bytesOfText } from '../bytes';
import { SPARE_FLASH_FILE, type Files } from '../files';
import { FORMAT_1_FILES, savesOfFormat1 } from '../old/saves-1';
import { FORMAT_2_FILES, oldBanksIn, waitingSavesIn } from '../old/saves-2';
import { BANKS_FILE } from '../program-page';
import { entriesIn, headerIn, newestOf, type Saves } from './bank';
import { withLost } from './merge';

export const OLD_SAVE_FILES = [...FORMAT_1_FILES, ...FORMAT_2_FILES];
export const SAVE_FILES = [...OLD_SAVE_FILES, ...BANK_FILES, BANKS_FILE];

export interface FoundSaves {
  saves: Saves;
  /** 0 if no bank holds them. */
  generation: number;
  /** Something there is from a newer Brickfall, and `saves` lacks it. */
  isNewer: boolean;
  /** The game would find them all as they are. */
  areInBanks: boolean;
}

/** Returns the part of the file that begins at the offset in its first word. */
export function banksPartOf(file = ''): string {
  return file.length < 4 ? '' : file.slice(new Uint32Array(bytesOfText(file.slice(0, 4)).buffer)[0]);
}

export function banksIn(board: BoardName, files: Files): Uint8Array[] {
  const { banks, hasProgramPage } = FLASH_MAPS[board];
  const bankAt = (text: string, at: number, size: number) =>
    bytesOfText(text.slice(at, at + size).padEnd(size, '\xff'));
  if (!banks) return BANK_FILES.map((name) => bankAt(banksPartOf(files[name]), 0, FILED_BANK_BYTES));
  const both = hasProgramPage ? banksPartOf(files[BANKS_FILE]) : (files[SPARE_FLASH_FILE] ?? '');
  return banks.map(({ start, size }) => bankAt(both, start - banks[0].start, size));
}

export function findSaves(board: BoardName, files: Files): FoundSaves {
  const own = banksIn(board, files);
  const banks = [...own, ...oldBanksIn(board, files)];
  const newest = newestOf(banks);
  const ofFormat1 = savesOfFormat1(files);
  return {
    saves: withLost(newest ? entriesIn(newest) : waitingSavesIn(files), ofFormat1),
    generation: newest ? headerIn(newest).generation : 0,
    isNewer: banks.some((bank) => headerIn(bank).isNewer),
    areInBanks: own.includes(newest!) && !ofFormat1.size,
  };
}

/** Reads the saves from the `files` of a simulated or emulated board. */
export const savesOn = (board: BoardName, files: Files): Saves => findSaves(board, files).saves;
