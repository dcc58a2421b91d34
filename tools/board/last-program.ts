// The host keeps the program that it last installed, to tell where an error came from after the source has changed.
import CRC32 from 'crc-32';
import { bytesOfText, textOfBytes } from '../stored/bytes';
import { tokeniseForBoard } from '../build/for-board';
import { programStoreOf } from './program-store';
import type { Connection } from './host';
import type { Installed } from './stack-trace';

export const LAST_PROGRAM_FILE = 'last-program';

export function keepProgram({ folder }: Connection, installed: Installed): void {
  folder.write(LAST_PROGRAM_FILE, JSON.stringify(installed));
}

/** Returns whichever of `current` and the last installed program is on the board. */
export async function programOnBoard(connection: Connection, current?: Installed): Promise<Installed | undefined> {
  const checksum = await programStoreOf(connection).checksumOfProgram();
  const kept = connection.folder.read(LAST_PROGRAM_FILE);
  const isOnBoard = (one: Installed | undefined): boolean =>
    !!one && CRC32.buf(bytesOfText(tokeniseForBoard(one.code, one.version))) >>> 0 === checksum;
  if (isOnBoard(current)) return current;
  try {
    return [kept && (JSON.parse(textOfBytes(kept)) as Installed)].find(isOnBoard);
  } catch {
    // That file only helps to explain errors, so a damaged one must not stop an install.
    return undefined;
  }
}
