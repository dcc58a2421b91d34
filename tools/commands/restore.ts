import { restoreSaves } from '../board/restore';
import { readBackupFile, withSaves, type Where } from '../saves/handheld-saves';
import { say } from '../say';

export function restore(path: string, where: Where): Promise<void> {
  const wanted = readBackupFile(path);
  return withSaves(where, (found) => restoreSaves(found, wanted, say));
}
