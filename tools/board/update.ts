// Updating Espruino erases the saves and the wiring record. So whatever advises it takes a copy of both first.
import type { BoardName } from '../../hardware/boards';
import { ESPRUINO_GUIDES } from '../../hardware/espruino-guides';
import { ensureBackup, newestBackup } from './backups';
import type { Connection } from './host';
import { readSaves } from './saves';
import { keepWiring } from './wiring-record';

const ERASES = 'Updating erases the saves and the wiring that the board remembers.';

/** The board needs another Espruino. */
export class WrongEspruino extends Error {
  constructor(
    readonly board: BoardName,
    message: string,
  ) {
    super(message);
  }
}

/** Returns what the user should know. */
export async function copyBeforeUpdate(connection: Connection): Promise<string> {
  const { folder } = connection;
  try {
    const hasWiring = await keepWiring(connection);
    const { saves } = await readSaves(connection);
    const copies = [hasWiring && 'the wiring', saves.size && `the saves (${ensureBackup(folder, saves)})`].filter(
      Boolean,
    );
    if (!copies.length) return `${ERASES} This board has neither.`;
    return `${ERASES} A backup of ${copies.join(' and ')} has been taken, and the next install from here offers it back.`;
  } catch {
    const newest = newestBackup(folder);
    return `${ERASES} They could not be read just now${newest ? `, and the last backup is ${folder.placeOf(newest)}` : ''}.`;
  }
}

/** `advice` ends by telling the user to update. */
export async function withHowToUpdate(connection: Connection, advice: string): Promise<string> {
  return `${advice}: see ${ESPRUINO_GUIDES[connection.board].link}\n${await copyBeforeUpdate(connection)}`;
}

export async function wrongEspruino(connection: Connection, advice: string): Promise<WrongEspruino> {
  return new WrongEspruino(connection.board, await withHowToUpdate(connection, advice));
}
