// The saves that a command works on: those of a board, or of the terminal simulator.
import { BOARDS } from '../../hardware/boards';
import { formatBackup } from '../../sim/saves/backup';
import type { Saves } from '../../sim/saves/bank';
import { savesOnShelf } from '../../sim/saves/keeper';
import { boardFolder, withBoard } from '../board/identify';
import { readSaves, writeSaves } from '../board/saves';
import { simulatorShelf } from './simulator-shelf';

export interface Where {
  port?: string;
  simulator?: boolean;
}

export interface HandheldSaves {
  /** As in "the simulator". */
  owner: string;
  /** For the backups that nobody has asked for. */
  folder: string;
  saves: Saves;
  /** Returns how many replays found no room. */
  replace(saves: Saves): Promise<number>;
}

function ofSimulator(): HandheldSaves {
  const shelf = simulatorShelf();
  const replace = async (saves: Saves): Promise<number> => (shelf.write(formatBackup(saves)), 0);
  try {
    return { owner: 'the simulator', folder: shelf.folder, saves: savesOnShelf(shelf), replace };
  } catch (error) {
    throw new Error(`${shelf.path}: ${(error as Error).message}. Move it away to go on without it.`, { cause: error });
  }
}

export async function withSaves(where: Where, work: (found: HandheldSaves) => Promise<void> | void): Promise<void> {
  if (where.simulator) return work(ofSimulator());
  await withBoard(where.port, async (link, { board }) => {
    const { saves, isNewer } = await readSaves(link, board);
    if (isNewer) throw new Error("the board's saves are from a newer Brickfall. Use that one.");
    await work({
      owner: `the ${BOARDS[board].title}`,
      folder: await boardFolder(link, board),
      saves,
      replace: (wanted) => writeSaves(link, board, wanted),
    });
  });
}
