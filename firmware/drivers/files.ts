// The files that Brickfall keeps in Storage: see docs/formats.md.
export const ERROR_FILE = 'brick.error';
export const SEED_FILE = 'brick.seed';

/** Where the only free flash is Storage, each bank lies inside a file. The file's first word says how far in. */
export const BANK_FILES = ['brick.p0', 'brick.p1'];
export const FILED_BANK_BYTES = 32 * 1024;
export const PAGE_BYTES = 4096;
/** With a page more, so that the bank can begin on one. */
export const BANK_FILE_BYTES = FILED_BANK_BYTES + PAGE_BYTES;

/** What Storage needs beyond a file's own bytes: its header, and room for the next. */
export const FILE_OVERHEAD_BYTES = 64;
