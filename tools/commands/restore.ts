import { ensureBackup, readBackup } from '../saves/backups';
import { withSaves, type Where } from '../saves/handheld-saves';
import { counted, summaryOf } from '../saves/summary';
import { say } from '../say';

export function restore(path: string, where: Where): Promise<void> {
  const wanted = readBackup(path);
  return withSaves(where, async ({ owner, folder, saves, replace }) => {
    if (saves.size) say(`Copied the saves that ${owner} has now to ${ensureBackup(folder, saves)}`);
    const leftOut = await replace(wanted);
    say(`Restored to ${owner}: ${summaryOf(wanted)}.`);
    if (leftOut) say(`There was no room for ${counted(leftOut, 'replay')} of those. The backup still has them.`);
  });
}
