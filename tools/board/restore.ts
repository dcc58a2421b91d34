// A handheld's saves as a whole: fetching them, and putting a backup in their place.
import { BOARDS, type BoardName } from '../../hardware/boards';
import type { Saves } from '../../stored/saves/bank';
import { counted, summaryOf } from '../saves/summary';
import { ensureBackup } from './backups';
import type { Folder, Host } from './host';
import { boardFolder } from './identify';
import type { Link } from './link';
import { readSaves, writeSaves } from './saves';

export interface HandheldSaves {
  /** As in "the simulator". */
  owner: string;
  /** For the backups that nobody has asked for. */
  folder: Folder;
  saves: Saves;
  /** Returns how many replays found no room. */
  replace(saves: Saves): Promise<number>;
}

export async function savesOfBoard(link: Link, board: BoardName, host: Host): Promise<HandheldSaves> {
  const { saves, isNewer } = await readSaves(link, board);
  if (isNewer) throw new Error("the board's saves are from a newer Brickfall. Use that one.");
  const folder = await boardFolder(link, board, host);
  return { owner: `the ${BOARDS[board].title}`, folder, saves, replace: (wanted) => writeSaves(link, board, wanted) };
}

export function savesToBackUp({ owner, saves }: HandheldSaves): Saves {
  if (!saves.size) throw new Error(`${owner} has no saves, so there is nothing to back up.`);
  return saves;
}

export async function restoreSaves(
  { owner, folder, saves, replace }: HandheldSaves,
  wanted: Saves,
  log: Host['log'],
): Promise<void> {
  if (saves.size) log(`Copied the saves that ${owner} has now to ${ensureBackup(folder, saves)}`);
  const leftOut = await replace(wanted);
  log(`Restored to ${owner}: ${summaryOf(wanted)}.`);
  if (leftOut) log(`There was no room for ${counted(leftOut, 'replay')} of those. The backup still has them.`);
}
