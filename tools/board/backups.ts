// Backups in a folder. None is ever written over.
import type { Files } from '../stored/files';
import { textOfBytes } from '../stored/bytes';
import { formatBackup } from '../stored/saves/backup';
import type { Saves } from '../stored/saves/bank';
import { FORMAT_1_FILES } from '../stored/old/saves-1';
import { datedName } from '../names';
import type { Folder } from './host';

const STEM = 'brickfall-backup';
/** This file holds the name of the last backup. The dates in the names cannot tell, as clocks can be put back. */
export const NEWEST_BACKUP_FILE = 'newest-backup';

export const isBackup = (name: string): boolean => name.startsWith(STEM);
export const backupName = (taken: string[]): string => datedName(STEM, '.json', (name) => taken.includes(name));

export function newestBackup(folder: Folder): string | undefined {
  const backups = folder.names().filter(isBackup).sort();
  const noted = textOfBytes(folder.read(NEWEST_BACKUP_FILE) ?? new Uint8Array());
  return backups.includes(noted) ? noted : backups.at(-1);
}

/** Returns the new backup's name. */
export function writeBackup(folder: Folder, saves: Saves): string {
  const name = backupName(folder.names());
  folder.write(name, formatBackup(saves));
  return name;
}

/** Makes these saves the newest backup in a board's own folder, which is the one that an install offers back. */
export function ensureBackup(folder: Folder, saves: Saves): string {
  let name = newestBackup(folder);
  if (!name || textOfBytes(folder.read(name)!) !== formatBackup(saves)) name = writeBackup(folder, saves);
  folder.write(NEWEST_BACKUP_FILE, name);
  return folder.placeOf(name);
}

/** The saves of format 1 that the folder holds. */
export function oldFilesIn(folder: Folder): Files {
  const names = folder.names().filter((name) => FORMAT_1_FILES.includes(name));
  return Object.fromEntries(names.map((name) => [name, textOfBytes(folder.read(name)!)]));
}
