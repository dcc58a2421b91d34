// Works out what a board's flash holds after an install, without going through one.
import { BANK_FILE_BYTES, BANK_FILES, ERROR_FILE, FILED_BANK_BYTES, PAGE_BYTES } from '../firmware/drivers/files';
import type { BoardName } from '../hardware/boards';
import { FLASH_MAPS, PROGRAM_PAGE } from '../hardware/flash';
import { bytesOfText, textOfBytes } from '../tools/stored/bytes';
import { BOOT_FILE, SPARE_FLASH_FILE, textOfWords, WIRING_FILE, withoutFiles, type Files } from '../tools/stored/files';
import {
  BANKS_FILE,
  loaderFor,
  noteIn,
  pageContents,
  sealedLength,
  sealOf,
  type Note,
} from '../tools/stored/program-page';
import { bankOf, entriesIn, type Saves } from '../tools/stored/saves/bank';
import { banksPartOf, findSaves, OLD_SAVE_FILES, SAVE_FILES } from '../tools/stored/saves/in-flash';
import { footprint, HEADER_BYTES } from '../tools/stored/storage-format';

/** Where there is a program page these are in it, and elsewhere they are files. */
const NOTE_FILES: Record<Note, string> = { clock: 'brick.clock', error: ERROR_FILE, wiring: WIRING_FILE };

/** Where the saves go depends on the board. Until that is known they are a bank under this name, which no file can have. */
const BANK_TO_INSTALL = 'a bank of saves that is yet to be installed';

export function filesToInstall(saves: Saves): Files {
  return { [BANK_TO_INSTALL]: textOfBytes(bankOf(saves, FILED_BANK_BYTES, FILED_BANK_BYTES)) };
}

export interface Contents {
  program?: string;
  /** These replace any saves that `files` hold. */
  saves?: Saves;
  files: Files;
  storageBytes: number;
}

/** The files that hold these saves. Those with banks in them come first in Storage, unless they are fitted to its end. */
function filesOfSaves(board: BoardName, saves: Saves, storageBytes: number): Files {
  const { storage, banks, hasProgramPage } = FLASH_MAPS[board];
  const [size, otherSize] = banks?.map((bank) => bank.size) ?? [FILED_BANK_BYTES, FILED_BANK_BYTES];
  const bank = textOfBytes(bankOf(saves, size, otherSize));
  if (hasProgramPage) return { [BANKS_FILE]: textOfWords(4) + bank };
  if (banks) return { [SPARE_FLASH_FILE]: bank };
  const bankFile = (name: string, at: number): [string, string] => {
    const address = storage.size - storageBytes + at * footprint(BANK_FILE_BYTES) + HEADER_BYTES;
    const offset = PAGE_BYTES - (((address % PAGE_BYTES) + PAGE_BYTES) % PAGE_BYTES);
    return [name, (textOfWords(offset).padEnd(offset, '\xff') + (at ? '' : bank)).padEnd(BANK_FILE_BYTES, '\xff')];
  };
  return Object.fromEntries(BANK_FILES.map(bankFile));
}

function withProgram(board: BoardName, program: string, files: Files): Files {
  const { spare, hasProgramPage } = FLASH_MAPS[board];
  if (!hasProgramPage) return { ...files, [BOOT_FILE]: program };
  const notes = Object.fromEntries(Object.entries(NOTE_FILES).map(([note, name]) => [note, files[name]]));
  const page = sealOf(program.length) + pageContents(program, notes);
  return { ...withoutFiles(files, Object.values(NOTE_FILES)), [BOOT_FILE]: loaderFor(spare), [SPARE_FLASH_FILE]: page };
}

/** The file of the banks goes last, and is as long as it takes to end with Storage. */
function withBanksAtEnd(board: BoardName, files: Files, storageBytes: number): Files {
  if (!files[BANKS_FILE]) return files;
  const others = withoutFiles(files, [BANKS_FILE]);
  const inStorage = Object.values(withoutFiles(others, [SPARE_FLASH_FILE])).filter(Boolean);
  const size = inStorage.reduce((left, text) => left - footprint(text.length), storageBytes - HEADER_BYTES);
  const offset = FLASH_MAPS[board].banks!.reduce((left, bank) => left - bank.size, size);
  if (offset < 4) throw new Error("the files leave no room for the saves in the board's Storage");
  const file = textOfWords(offset).padEnd(offset, '\xff') + banksPartOf(files[BANKS_FILE]);
  return { ...others, [BANKS_FILE]: file.padEnd(size, '\xff') };
}

/** Without a program the files stay as they are. With one, saves of an older format are converted. */
export function installedFiles(board: BoardName, contents: Contents): Files {
  const { [BANK_TO_INSTALL]: bank, ...files } = contents.files;
  const { program, storageBytes, saves = bank ? entriesIn(bytesOfText(bank)) : undefined } = contents;
  if (!program)
    return withBanksAtEnd(board, { ...(saves && filesOfSaves(board, saves, storageBytes)), ...files }, storageBytes);
  const found = findSaves(board, files);
  const keepsBanks = !saves && (found.areInBanks || found.isNewer);
  const placed = withProgram(board, program, files);
  const withSaves = keepsBanks
    ? withoutFiles(placed, OLD_SAVE_FILES)
    : { ...filesOfSaves(board, saves ?? found.saves, storageBytes), ...withoutFiles(placed, replaced(board)) };
  return withBanksAtEnd(board, withSaves, storageBytes);
}

function replaced(board: BoardName): string[] {
  return FLASH_MAPS[board].hasProgramPage ? SAVE_FILES : [...SAVE_FILES, SPARE_FLASH_FILE];
}

/** These two read the `files` of a simulated or emulated board. */
export function programOn(board: BoardName, files: Files): string | undefined {
  const { spare, hasProgramPage } = FLASH_MAPS[board];
  if (!hasProgramPage || files[BOOT_FILE] !== loaderFor(spare)) return files[BOOT_FILE];
  const page = files[SPARE_FLASH_FILE] ?? '';
  const length = sealedLength(bytesOfText(page.slice(0, PROGRAM_PAGE.seal.size).padEnd(PROGRAM_PAGE.seal.size)));
  return page.slice(PROGRAM_PAGE.program.start).slice(0, length) || undefined;
}

export function noteOn(board: BoardName, files: Files, note: Note): string | undefined {
  if (!files[BANKS_FILE] || !FLASH_MAPS[board].hasProgramPage) return files[NOTE_FILES[note]];
  const { start, size } = PROGRAM_PAGE[note];
  return noteIn((files[SPARE_FLASH_FILE] ?? '').slice(start, start + size)) || undefined;
}
