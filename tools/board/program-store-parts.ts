// A program is stored either as a file in Storage or in a flash page of its own. This is what the two ways share.
import { areEqual } from '../stored/bytes';
import { BOOT_FILE } from '../stored/files';
import { unusedName } from '../names';
import type { Connection } from './host';
import type { BoardSaves } from './saves';
import type { BoardStorage } from './storage';

export interface ProgramStore {
  readNote(note: 'error' | 'wiring'): Promise<string | undefined>;
  /** Whether a game would run at boot. */
  holdsProgram(): Promise<boolean>;
  /** Returns undefined if there is no program, or if its writing was cut short. */
  checksumOfProgram(): Promise<number | undefined>;
  /** Throws if the board cannot take the program, before anything has been changed. No program may be running. */
  check(program: string, wiring: string, found: BoardSaves): Promise<void>;
  /** Removes the old program, and prepares the banks. Returns whether the saves in them may have been erased. */
  clear(program: string, wiring: string, found: BoardSaves): Promise<boolean>;
  write(program: string, wiring: string): Promise<void>;
}

/** Another program in one of these would run in place of the game, or beside it. */
export const OTHER_BOOT_FILES = ['.bootPowerOn', '.boot0', '.boot1', '.boot2', '.boot3', '.bootrst', '.varimg'];

export const holdsBrickfall = (storage: BoardStorage): Promise<boolean> => storage.holdsText(BOOT_FILE, 'brickfall');

/** Gives the host a copy of something that is about to be erased. */
export function setAside({ folder, host }: Connection, name: string, bytes: Uint8Array): void {
  const isTakenByOther = (copy: string): boolean =>
    folder.names().includes(copy) && !areEqual(folder.read(copy), bytes);
  const copy = unusedName(`moved-${name.replace(/[^\w.-]/g, '_')}`, isTakenByOther);
  folder.write(copy, bytes);
  host.log(`Moved ${name}, which would get in the game's way, to ${folder.placeOf(copy)}`);
}
