// Backup files on the computer. None is ever written over.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkBackupSize, formatBackup, parseBackup } from '../../sim/saves/backup';
import type { Saves } from '../../sim/saves/bank';
import { datedPath, readParsed, writeWhole } from '../files';

const STEM = 'brickfall-backup';

export const readBackup = (path: string): Saves => readParsed(path, checkBackupSize, parseBackup);

export function backupsIn(folder: string): string[] {
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.startsWith(STEM)) : [];
  return names.sort().map((name) => join(folder, name));
}

export function writeBackup(folder: string, saves: Saves): string {
  const path = datedPath(join(folder, STEM), '.json');
  writeWhole(path, formatBackup(saves));
  return path;
}

/** As `writeBackup`, unless the folder's newest holds just the same. */
export function ensureBackup(folder: string, saves: Saves): string {
  const newest = backupsIn(folder).at(-1);
  return newest && readFileSync(newest, 'utf8') === formatBackup(saves) ? newest : writeBackup(folder, saves);
}
