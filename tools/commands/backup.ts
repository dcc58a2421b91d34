import { writeBackup } from '../board/backups';
import { savesToBackUp } from '../board/restore';
import { diskFolder } from '../computer/disk-folder';
import { withSaves, type Where } from '../saves/handheld-saves';
import { summaryOf } from '../saves/summary';
import { say } from '../say';

export function backup(where: Where): Promise<void> {
  return withSaves(where, async (found) => {
    say(`Wrote ${writeBackup(diskFolder('.'), await savesToBackUp(found))}: ${summaryOf(found.saves)}.`);
  });
}
