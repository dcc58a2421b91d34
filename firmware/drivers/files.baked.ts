// The Storage files, and the shape of the saves in flash, which the firmware and the tools share: see docs/saves.md.
export const ERROR_FILE = 'brick.error';
export const CLOCK_FILE = 'brick.clock';
export const SEED_FILE = 'brick.seed';

export const FORMAT_1_FILE_A = 'brick.a';
export const FORMAT_1_FILE_B = 'brick.b';
/** Banks for a board that has no flash to spare, and for saves that the computer brings. */
export const PLAIN_FILE_A = 'brick.c';
export const PLAIN_FILE_B = 'brick.d';
export const PLAIN_FILE_BYTES = 4096;
/** Banks that cover whole pages, for a board whose only free flash is Storage. Each name ends in 0 or 1. */
export const PAGED_FILE = 'brick.p';
/** Where the saves wait while a board's only free page is erased. */
export const WAITING_FILE = 'brick.wait';
/** What Storage needs beyond a file's own bytes: its header, and room for the next. */
export const FILE_OVERHEAD_BYTES = 64;

/** A smaller area of free flash is not used. */
export const LEAST_AREA_BYTES = 32 * 1024;
export const SAVE_VERSION = 2;
/** The letters B and F. */
export const BANK_LETTERS = 0x4642;
export const BANK_MARK = BANK_LETTERS | (SAVE_VERSION << 16);
export const COMMIT_MARK = 0x4d430000;
/** A header takes one cell, and a commit ends with one. The first blank cell is the end of the log. */
export const CELL_BYTES = 16;
export const BLANK_CELL = '\xff'.repeat(CELL_BYTES);
/** Entries with keys from here up are replays, which may be dropped to make room. */
export const FIRST_EXPENDABLE_KEY = 0x8000;
/** No other entry is longer. */
export const MOST_ENTRY_BYTES = 512;
/** The CRC-32 of any bytes followed by their own CRC-32. */
export const CRC_OF_SOUND_RECORD = 0x2144df1c;
