import { doubtAboutRestoring, restoreSaves } from '../board/restore';
import { commandLine } from '../computer/host';
import { readBackupFile, withSaves, type Where } from '../saves/handheld-saves';
import { say } from '../say';

export function restore(path: string, where: Where): Promise<void> {
  const wanted = readBackupFile(path);
  return withSaves(where, async (found) => {
    // A script cannot be asked, and means what it says. The saves are copied first in either case.
    const doubt = process.stdin.isTTY && process.stdout.isTTY && doubtAboutRestoring(found, wanted);
    if (doubt && !(await commandLine.offer(doubt))) return say('Nothing has changed.');
    await restoreSaves(found, wanted, say);
  });
}
