// A handheld's saves as a whole: fetching them, and putting a backup in their place.
import { z } from 'zod';
import { SAVE_VERSION } from '../../firmware/saves/header';
import { BOARDS } from '../../hardware/boards';
import type { Saves } from '../stored/saves/bank';
import { scoreRows } from '../saves/score-table';
import { counted, summaryOf } from '../saves/summary';
import { ensureBackup } from './backups';
import type { Connection, Folder, Host } from './host';
import { findBanks, readSaves, writeSaves } from './saves';
import { keepWiring } from './wiring-record';

export interface OwnedSaves {
  /** As in "the simulator". */
  owner: string;
  saves: Saves;
}

export interface HandheldSaves extends OwnedSaves {
  /** The folder for the backups that are made automatically. */
  folder: Folder;
  /** Copies the saves, and a board's wiring, into `folder`, from where an install can bring them back. */
  keepCopy(): Promise<void>;
  /** Returns how many replays found no room. */
  replace(saves: Saves): Promise<number>;
}

async function replaceSaves(connection: Connection, wanted: Saves): Promise<number> {
  const { boardConsole, host } = connection;
  await boardConsole.restart('load');
  const version = await boardConsole.ask(
    z.number().optional(),
    'global.brickfallService&&global.brickfallService().saveVersion',
  );
  const banks = version === SAVE_VERSION && (await findBanks(connection));
  if (!banks) {
    throw new Error(
      `this version of the game is not on the board. First ${host.howToInstall}, and then try this again.`,
    );
  }
  await boardConsole.restart('reset');
  try {
    return await writeSaves(connection, banks, wanted);
  } finally {
    if (!boardConsole.lost.aborted) await boardConsole.restart('load');
  }
}

export async function savesOfBoard(connection: Connection): Promise<HandheldSaves> {
  const { saves, isNewer } = await readSaves(connection);
  if (isNewer) throw new Error("the board's saves are from a newer Brickfall. Use that one.");
  const { board, folder } = connection;
  return {
    owner: `the ${BOARDS[board].title}`,
    folder,
    saves,
    async keepCopy() {
      ensureBackup(folder, saves);
      await keepWiring(connection);
    },
    replace: (wanted) => replaceSaves(connection, wanted),
  };
}

/** Returns the saves for the user's own backup file. A copy is kept too, as the user may be about to update Espruino. */
export async function savesToBackUp({ owner, saves, keepCopy }: HandheldSaves): Promise<Saves> {
  if (!saves.size) throw new Error(`${owner} has no saves, so there is nothing to back up.`);
  await keepCopy();
  return saves;
}

/** Returns the question to ask before a restore that would leave the handheld with fewer results than it has. */
export function doubtAboutRestoring({ owner, saves }: OwnedSaves, wanted: Saves): string | undefined {
  if (scoreRows(wanted).length >= scoreRows(saves).length && (wanted.size || !saves.size)) return undefined;
  return `Now ${owner} has ${summaryOf(saves)}. The backup has only ${summaryOf(wanted)}. Replace them?`;
}

export async function restoreSaves(
  { owner, folder, saves, replace }: HandheldSaves,
  wanted: Saves,
  log: Host['log'],
): Promise<void> {
  if (saves.size) log(`Copied the saves that ${owner} has now to ${ensureBackup(folder, saves)}`);
  const leftOut = await replace(wanted);
  // Otherwise a board that is blanked next would be offered the saves that have just been replaced.
  if (wanted.size) ensureBackup(folder, wanted);
  log(`Restored to ${owner}: ${summaryOf(wanted)}.`);
  if (leftOut) log(`There was no room for ${counted(leftOut, 'replay')} of those. The backup still has them.`);
}
