// The Storage files that the firmware and the tools share. docs/saves.md describes them.
export const SAVE_FILE_A = 'brick.a';
export const SAVE_FILE_B = 'brick.b';
export const SAVE_FILES = [SAVE_FILE_A, SAVE_FILE_B];
export const ERROR_FILE = 'brick.error';
export const CLOCK_FILE = 'brick.clock';
export const SEED_FILE = 'brick.seed';

export const SAVE_FILE_BYTES = 2048;
export const SAVE_VERSION = 1;
/** What Storage needs beyond a file's own bytes: its header, and room for the next. */
export const FILE_OVERHEAD_BYTES = 64;
/** The CRC-32 of any bytes followed by their own CRC-32. */
export const CRC_OF_SOUND_RECORD = 0x2144df1c;
