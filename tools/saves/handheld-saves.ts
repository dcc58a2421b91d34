// The saves that a command works on: those of a board, or of the terminal simulator.
import { savesInStore } from '../../sim/save-keeper';
import { checkBackupSize, formatBackup, parseBackup } from '../stored/saves/backup';
import type { Saves } from '../stored/saves/bank';
import { savesOfBoard, type HandheldSaves } from '../board/restore';
import { diskFolder } from '../computer/disk-folder';
import { withBoard } from '../computer/host';
import { readParsed } from '../files';
import { simulatorStore } from './simulator-store';

export interface Where {
  port?: string;
  simulator?: boolean;
}

export const readBackupFile = (path: string): Saves => readParsed(path, checkBackupSize, parseBackup);

function ofSimulator(): HandheldSaves {
  const store = simulatorStore();
  const replace = async (saves: Saves): Promise<number> => (store.write(formatBackup(saves)), 0);
  try {
    const saves = savesInStore(store);
    return { owner: 'the simulator', folder: diskFolder(store.folder), saves, keepCopy: async () => {}, replace };
  } catch (error) {
    throw new Error(`${store.path}: ${(error as Error).message}. Move it away to go on without it.`, { cause: error });
  }
}

export async function withSaves(where: Where, work: (found: HandheldSaves) => Promise<void> | void): Promise<void> {
  if (where.simulator) return work(ofSimulator());
  await withBoard(where.port, async (connection) => work(await savesOfBoard(connection)));
}
