// What the two places for the program have in common: a file in Storage, and a page of its own.
import { areEqual } from '../stored/bytes';
import { BOOT_FILE } from '../stored/files';
import { unusedName } from '../names';
import type { Connection } from './host';
import type { BoardSaves } from './saves';
import type { BoardStorage } from './storage';

export interface Home {
  readNote(note: 'error' | 'wiring'): Promise<string | undefined>;
  /** Whether a game would run at boot. */
  holdsProgram(): Promise<boolean>;
  /** Nothing if there is none, or its writing was cut short. */
  checksumOfProgram(): Promise<number | undefined>;
  /** Refuses, while the board is still as it was, a program that it cannot take. No program may be running. */
  check(program: string, wiring: string, found: BoardSaves): Promise<void>;
  /** Takes the program off, and then makes ready the banks. Returns whether the saves in them may be gone. */
  clear(program: string, wiring: string, found: BoardSaves): Promise<boolean>;
  write(program: string, wiring: string): Promise<void>;
}

/** Another program in one of these would run in place of the game, or beside it. */
export const RIVAL_FILES = ['.bootPowerOn', '.boot0', '.boot1', '.boot2', '.boot3', '.bootrst', '.varimg'];

export const holdsBrickfall = (storage: BoardStorage): Promise<boolean> => storage.holdsText(BOOT_FILE, 'brickfall');

/** Gives the host a copy of something that is about to be erased. */
export function setAside({ folder, host }: Connection, name: string, bytes: Uint8Array): void {
  const isTakenByOther = (copy: string): boolean =>
    folder.names().includes(copy) && !areEqual(folder.read(copy), bytes);
  const copy = unusedName(`moved-${name.replace(/[^\w.-]/g, '_')}`, isTakenByOther);
  folder.write(copy, bytes);
  host.log(`Moved ${name}, which would get in the game's way, to ${folder.placeOf(copy)}`);
}
