// The layout of each board's flash.
import type { BoardName } from './boards';

export interface Area {
  start: number;
  size: number;
}

export interface FlashMap {
  /** Espruino's Storage, which holds files. */
  storage: Area;
  /** What Espruino offers outside Storage, as far as Brickfall uses it. */
  spare: Area;
  /** The two banks of the saves. If a board has none here, each lies on whole pages inside a Storage file. */
  banks?: Area[];
  /** The size of a page, which is the smallest part of a bank that can be erased. */
  pageBytes: number;
  /** The program is in the spare flash, and the banks are inside Storage. Elsewhere the program is a file. */
  hasProgramPage?: true;
}

const KB = 1024;
const area = (start: number, kilobytes: number): Area => ({ start, size: kilobytes * KB });

export const FLASH_MAPS: Record<BoardName, FlashMap> = {
  pico: {
    storage: area(0x08004000, 48),
    spare: area(0x08060000, 128),
    banks: [area(0x08008000, 16), area(0x0800c000, 16)],
    pageBytes: 16 * KB,
    hasProgramPage: true,
  },
  wifi: {
    storage: area(0x08010000, 64),
    spare: area(0x08004000, 48),
    banks: [area(0x08004000, 16), area(0x08008000, 32)],
    pageBytes: 16 * KB,
  },
  esp32: {
    storage: area(0x320000, 896),
    spare: area(0x310000, 64),
    banks: [area(0x310000, 32), area(0x318000, 32)],
    pageBytes: 4 * KB,
  },
  rp2040: { storage: area(0x101c0000, 256), spare: area(0, 0), pageBytes: 4 * KB },
};

/** The parts of the program page, from its start. An update erases them all together. */
export const PROGRAM_PAGE = {
  /** The program's length, and that with every bit flipped. Until both are written, nothing runs. */
  seal: { start: 0, size: 8 },
  /** Says that the page is Brickfall's. */
  mark: { start: 8, size: 4 },
  clock: { start: 16, size: 16 },
  error: { start: 32, size: 992 },
  wiring: area(KB, 1),
  program: area(2 * KB, 126),
} satisfies Record<string, Area>;

/** This allows for the wiring record, the stored error and the files' headers. */
const BYTES_BESIDE_PROGRAM = 2 * KB;
const BANK_FILES_BYTES = 2 * 36 * KB;

/** The bytes of program that a board holds, if nobody else has files on it. */
export function programRoom(board: BoardName): number {
  const { storage, banks, hasProgramPage } = FLASH_MAPS[board];
  if (hasProgramPage) return PROGRAM_PAGE.program.size;
  return storage.size - BYTES_BESIDE_PROGRAM - (banks ? 0 : BANK_FILES_BYTES);
}
