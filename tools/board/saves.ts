// A board's saves, from the computer, which reads and writes their banks by itself.
import { BANK_FILE_BYTES, BANK_FILES, FILED_BANK_BYTES } from '../../firmware/drivers/files';
import { isReplayKey } from '../../firmware/formats/keys';
import { CELL_BYTES } from '../../firmware/saves/log';
import { FLASH_MAPS, type Area } from '../../hardware/flash';
import { textOfBytes } from '../stored/bytes';
import { spareFlashAsFiles, type Files } from '../stored/files';
import { BANKS_FILE } from '../stored/program-page';
import { bankOf, entriesIn, headerIn, type Saves } from '../stored/saves/bank';
import { findSaves, SAVE_FILES, type FoundSaves } from '../stored/saves/in-flash';
import { eraseArea, readArea, writeArea } from './raw-flash';
import type { Connection } from './host';
import { BoardStorage } from './storage';

export interface BoardSaves extends FoundSaves {
  /** The raw files and flash that the saves were read from. */
  files: Files;
}

async function readSpareFlash({ boardConsole, board }: Connection): Promise<Files> {
  const { spare, hasProgramPage } = FLASH_MAPS[board];
  // Only an earlier release has kept saves in that page.
  if (hasProgramPage && !headerIn(await readArea(boardConsole, 'the saves', { ...spare, size: CELL_BYTES })).isOurs)
    return {};
  return spareFlashAsFiles(await readArea(boardConsole, 'the saves', spare));
}

export async function readSaves(connection: Connection): Promise<BoardSaves> {
  const storage = new BoardStorage(connection.boardConsole);
  const files = await readSpareFlash(connection);
  for (const name of await storage.names()) {
    if (SAVE_FILES.includes(name)) files[name] = textOfBytes((await storage.read(name))!);
  }
  return { ...findSaves(connection.board, files), files };
}

/** Returns undefined unless both banks are where the game will look for them, on pages that can be erased. */
export async function findBanks({ boardConsole, board }: Connection): Promise<Area[] | undefined> {
  const { banks, pageBytes, hasProgramPage } = FLASH_MAPS[board];
  const storage = new BoardStorage(boardConsole);
  if (banks && !hasProgramPage) return banks;
  if (banks) {
    const part = await storage.pointedAt(BANKS_FILE);
    return part?.start === banks[0].start && part.size === banks[0].size + banks[1].size ? banks : undefined;
  }
  const found = [];
  for (const name of BANK_FILES) {
    const part = await storage.pointedAt(name);
    if (!part || part.start % pageBytes || part.size < FILED_BANK_BYTES || part.size > BANK_FILE_BYTES)
      return undefined;
    found.push({ start: part.start, size: FILED_BANK_BYTES });
  }
  return found;
}

/**
 * Writes the bank that is not in use, and its generation last, so a cut leaves the old saves or the new. That generation
 * is above `lastGeneration` too. No program may be running. Returns how many replays found no room.
 */
export async function writeSaves(
  { boardConsole }: Connection,
  banks: Area[],
  wanted: Saves,
  lastGeneration = 0,
): Promise<number> {
  const generations = [];
  for (const { start } of banks) {
    generations.push(headerIn(await readArea(boardConsole, 'the saves', { start, size: CELL_BYTES })).generation);
  }
  const [bank, other] = generations[0] > generations[1] ? [banks[1], banks[0]] : banks;
  const bytes = bankOf(wanted, bank.size, other.size, 1 + Math.max(lastGeneration, ...generations));
  await eraseArea(boardConsole, bank);
  await writeArea(boardConsole, 'the saves', bank.start, bytes.subarray(0, 4));
  await writeArea(boardConsole, 'the saves', bank.start + CELL_BYTES, bytes.subarray(CELL_BYTES));
  await writeArea(boardConsole, 'the saves', bank.start + 4, bytes.subarray(4, CELL_BYTES));
  const written = entriesIn(bytes);
  return [...wanted.keys()].filter((key) => isReplayKey(key) && !written.has(key)).length;
}
