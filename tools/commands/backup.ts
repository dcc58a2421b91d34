import { writeBackup } from '../saves/backups';
import { withSaves, type Where } from '../saves/handheld-saves';
import { summaryOf } from '../saves/summary';
import { say } from '../say';

export function backup(where: Where): Promise<void> {
  return withSaves(where, ({ owner, saves }) => {
    if (!saves.size) throw new Error(`${owner} has no saves, so there is nothing to back up.`);
    say(`Wrote ${writeBackup('.', saves)}: ${summaryOf(saves)}.`);
  });
}
