// The saves that a command works on: those of a board, or of the terminal simulator.
import { savesOnShelf } from '../../sim/save-keeper';
import { checkBackupSize, formatBackup, parseBackup } from '../stored/saves/backup';
import type { Saves } from '../stored/saves/bank';
import { savesOfBoard, type HandheldSaves } from '../board/restore';
import { diskFolder } from '../computer/disk-folder';
import { withBoard } from '../computer/host';
import { readParsed } from '../files';
import { simulatorShelf } from './simulator-shelf';

export interface Where {
  port?: string;
  simulator?: boolean;
}

export const readBackupFile = (path: string): Saves => readParsed(path, checkBackupSize, parseBackup);

function ofSimulator(): HandheldSaves {
  const shelf = simulatorShelf();
  const replace = async (saves: Saves): Promise<number> => (shelf.write(formatBackup(saves)), 0);
  try {
    const saves = savesOnShelf(shelf);
    return { owner: 'the simulator', folder: diskFolder(shelf.folder), saves, keepCopy: async () => {}, replace };
  } catch (error) {
    throw new Error(`${shelf.path}: ${(error as Error).message}. Move it away to go on without it.`, { cause: error });
  }
}

export async function withSaves(where: Where, work: (found: HandheldSaves) => Promise<void> | void): Promise<void> {
  if (where.simulator) return work(ofSimulator());
  await withBoard(where.port, async (connection) => work(await savesOfBoard(connection)));
}
