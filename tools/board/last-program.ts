// The host keeps the program that it last installed, to tell where an error came from after the source has changed.
import CRC32 from 'crc-32';
import { bytesOfText, textOfBytes } from '../stored/bytes';
import { formForBoard } from '../build/for-board';
import { homeOf } from './home';
import type { Connection } from './host';
import type { Installed } from './where-thrown';

export const LAST_PROGRAM_FILE = 'last-program';

export function keepProgram({ folder }: Connection, installed: Installed): void {
  folder.write(LAST_PROGRAM_FILE, JSON.stringify(installed));
}

/** The one that is on the board, of `current` and the one that was kept. */
export async function programOnBoard(connection: Connection, current?: Installed): Promise<Installed | undefined> {
  const checksum = await homeOf(connection).checksumOfProgram();
  const kept = connection.folder.read(LAST_PROGRAM_FILE);
  const isOnBoard = (one: Installed | undefined): boolean =>
    !!one && CRC32.buf(bytesOfText(formForBoard(one.code, one.version))) >>> 0 === checksum;
  if (isOnBoard(current)) return current;
  try {
    return [kept && (JSON.parse(textOfBytes(kept)) as Installed)].find(isOnBoard);
  } catch {
    // It is only a help, so one that is damaged must not stop an install.
    return undefined;
  }
}
