import { FILE_OVERHEAD_BYTES } from './files.baked';

// eslint-disable-next-line @typescript-eslint/no-require-imports -- this is Espruino's own require
export const storage = require('Storage');

/** Whether a new file fits without the compaction that `write` would otherwise start by itself. */
export function hasRoomFor(bytes: number): boolean {
  return storage.getStats().freeBytes >= bytes + FILE_OVERHEAD_BYTES;
}

/** The number that a file holds as text, or NaN. */
export function readNumber(name: string): number {
  return parseInt(storage.read(name) || '', 10);
}
