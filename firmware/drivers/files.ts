// The files that Brickfall keeps in Storage: see docs/formats.md.
export const ERROR_FILE = 'brick.error';
export const SEED_FILE = 'brick.seed';

/**
 * On a board whose only free flash is Storage, each bank lies inside a file. The file's first word is the bank's offset
 * in it.
 */
export const BANK_FILES = ['brick.p0', 'brick.p1'];
export const FILED_BANK_BYTES = 32 * 1024;
export const PAGE_BYTES = 4096;
/** The file is one page longer than the bank, so that the bank can begin on a page boundary. */
export const BANK_FILE_BYTES = FILED_BANK_BYTES + PAGE_BYTES;

/** What Storage needs beyond a file's own bytes: its header, and room for the next. */
export const FILE_OVERHEAD_BYTES = 64;
