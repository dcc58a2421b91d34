// The two small things that are stored apart from the saves: the first uncaught error, and the simulator's seed.
import { ERROR_ADDRESS } from './board.baked';
import { ERROR_FILE, FILE_OVERHEAD_BYTES, SEED_FILE } from './files';

const ERROR_BYTES = 400;
const BLANK_WORD = '\xff\xff\xff\xff';

export const storage = require('Storage');
export const flashChip = require('Flash');

/** Returns whether it is the first since the game was flashed. Only that one is kept. */
export function storeError(text: string): boolean {
  const kept = text.substr(0, ERROR_BYTES);
  if (ERROR_ADDRESS) {
    const isFirst = E.memoryArea(ERROR_ADDRESS, 4) === BLANK_WORD;
    // Flash is written in whole words.
    if (isFirst) flashChip.write(kept + BLANK_WORD.substr(kept.length % 4), ERROR_ADDRESS);
    return isFirst;
  }
  // Without that room, `write` would compact Storage, and a power cut meanwhile can cost the program.
  const hasRoom = storage.getStats().freeBytes >= ERROR_BYTES + FILE_OVERHEAD_BYTES;
  return hasRoom && !storage.read(ERROR_FILE) && storage.write(ERROR_FILE, kept);
}

/** Returns NaN on a real handheld, as only the simulator stores a seed. */
export function readStoredSeed(): number {
  return parseInt(storage.read(SEED_FILE) || '', 10);
}
