// Keeps the board's saves with the host while an install puts them at risk.
import { bytesOfText } from '../stored/bytes';
import { savesOfFormat1 } from '../stored/old/saves-1';
import { formatBackup, parseBackup } from '../stored/saves/backup';
import type { Saves } from '../stored/saves/bank';
import { withLost } from '../stored/saves/merge';
import { datedName } from '../names';
import { summaryOf } from '../saves/summary';
import { ensureBackup, newestBackup, oldFilesIn } from './backups';
import type { Connection, Folder } from './host';
import type { BoardSaves } from './saves';

/**
 * Holds the saves from just before an install takes the program off, until they are seen to be in their banks. So no
 * game has run since, if the board has no program. If it is empty, files of format 1 beside it hold them.
 */
export const UNFINISHED_FILE = 'flash-unfinished';

function savesIn(folder: Folder, name: string): Saves {
  const bytes = folder.read(name);
  if (!bytes) return new Map();
  try {
    return bytes.length ? parseBackup(bytes) : savesOfFormat1(oldFilesIn(folder));
  } catch (error) {
    throw new Error(`${folder.placeOf(name)}: ${(error as Error).message}`, { cause: error });
  }
}

function copyAsItIs({ folder, host }: Connection, { files }: BoardSaves): void {
  const copy = datedName('newer-saves', '', (name) => folder.names().some((other) => other.startsWith(name)));
  for (const [name, text] of Object.entries(files)) folder.write(`${copy}/${name}`, bytesOfText(text));
  host.log(
    `The saves are from a newer Brickfall, so this one will save nothing. Copied them to ${folder.placeOf(copy)}`,
  );
}

/** Offers the last backup to a board that has no saves at all, as after an update of Espruino. */
async function offerLastBackup({ folder, host }: Connection): Promise<Saves> {
  const ofFormat1 = savesOfFormat1(oldFilesIn(folder));
  if (ofFormat1.size && !newestBackup(folder)) ensureBackup(folder, ofFormat1);
  const name = newestBackup(folder);
  if (!name) return new Map();
  const saves = savesIn(folder, name);
  if (await host.offer(`The board has no saves. Put back those of ${name} (${summaryOf(saves)})?`)) return saves;
  host.log(`The board has no saves. To bring its last ones back, ${host.howToRestore(folder.placeOf(name))}`);
  return new Map();
}

/** Backs the saves up. Returns those that the board is to have: its own, and any that it has really lost. */
export async function savesToKeep(connection: Connection, found: BoardSaves, holdsProgram: boolean): Promise<Saves> {
  const { folder, host } = connection;
  if (found.isNewer) return (copyAsItIs(connection, found), new Map());
  const saves = holdsProgram ? found.saves : withLost(found.saves, savesIn(folder, UNFINISHED_FILE));
  if (!saves.size) return found.generation ? saves : offerLastBackup(connection);
  host.log(`Copied the saves to ${ensureBackup(folder, saves)}`);
  return saves;
}

export async function whileAtRisk({ folder }: Connection, saves: Saves, work: () => Promise<void>): Promise<void> {
  folder.write(UNFINISHED_FILE, formatBackup(saves));
  await work();
  folder.remove(UNFINISHED_FILE);
}
