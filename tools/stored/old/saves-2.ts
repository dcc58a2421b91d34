// Where saves of format 2 can be, beside today's banks.
import type { BoardName } from '../../../hardware/boards';
import { FLASH_MAPS } from '../../../hardware/flash';
import { bytesOfText } from '../bytes';
import { SPARE_FLASH_FILE, type Files } from '../files';
import { entriesIn, type Saves } from '../saves/bank';

/** Banks, on a board that had no flash to spare. */
const PLAIN_FILES = ['brick.c', 'brick.d'];
/** A log without a generation, which held the saves while the Espruino Pico's page was erased. */
export const WAITING_FILE = 'brick.wait';
export const FORMAT_2_FILES = [...PLAIN_FILES, WAITING_FILE, 'brick.clock'];

/** The Espruino Pico's only bank was the page that now holds the program. */
export function oldBanksIn(board: BoardName, files: Files): Uint8Array[] {
  const { spare, hasProgramPage } = FLASH_MAPS[board];
  const page = hasProgramPage ? [(files[SPARE_FLASH_FILE] ?? '').padEnd(spare.size, '\xff')] : [];
  return [...page, ...PLAIN_FILES.map((name) => files[name] ?? '')].map(bytesOfText);
}

/** The file has many commits. The last one counts, even if it is empty. */
export function waitingSavesIn(files: Files): Saves {
  return entriesIn(bytesOfText(files[WAITING_FILE] ?? ''));
}
