import { checkBackupSize, parseBackup } from '../../stored/saves/backup';
import { restoreSaves } from '../board/restore';
import { readParsed } from '../files';
import { withSaves, type Where } from '../saves/handheld-saves';
import { say } from '../say';

export function restore(path: string, where: Where): Promise<void> {
  const wanted = readParsed(path, checkBackupSize, parseBackup);
  return withSaves(where, (found) => restoreSaves(found, wanted, say));
}
