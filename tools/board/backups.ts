// Backups in a folder. None is ever written over.
import type { Files } from '../../stored/files';
import { textOfBytes } from '../../stored/bytes';
import { formatBackup } from '../../stored/saves/backup';
import type { Saves } from '../../stored/saves/bank';
import { FORMAT_1_FILES } from '../../stored/old/saves-1';
import { datedName } from '../names';
import type { Folder } from './host';

const STEM = 'brickfall-backup';

export const isBackup = (name: string): boolean => name.startsWith(STEM);
export const newestBackup = (folder: Folder): string | undefined => folder.names().filter(isBackup).sort().at(-1);
export const backupName = (taken: string[]): string => datedName(STEM, '.json', (name) => taken.includes(name));

/** These two return the backup's place. */
export function writeBackup(folder: Folder, saves: Saves): string {
  const name = backupName(folder.names());
  folder.write(name, formatBackup(saves));
  return folder.placeOf(name);
}

/** As `writeBackup`, unless the folder's newest holds just the same. */
export function ensureBackup(folder: Folder, saves: Saves): string {
  const newest = newestBackup(folder);
  const isSame = newest && textOfBytes(folder.read(newest)!) === formatBackup(saves);
  return isSame ? folder.placeOf(newest) : writeBackup(folder, saves);
}

/** The saves of format 1 that the folder holds. */
export function oldFilesIn(folder: Folder): Files {
  const names = folder.names().filter((name) => FORMAT_1_FILES.includes(name));
  return Object.fromEntries(names.map((name) => [name, textOfBytes(folder.read(name)!)]));
}
