// On most boards the program is the file `.bootcde`.
import { z } from 'zod';
import { BANK_FILE_BYTES, BANK_FILES, ERROR_FILE, FILE_OVERHEAD_BYTES } from '../../firmware/drivers/files';
import { FLASH_MAPS } from '../../hardware/flash';
import { bytesOfText, textOfBytes } from '../stored/bytes';
import { BOOT_FILE, SPARE_FLASH_FILE, WIRING_FILE } from '../stored/files';
import { headerIn } from '../stored/saves/bank';
import { banksIn } from '../stored/saves/in-flash';
import { ChecksumMismatch } from './memory';
import { isOffered } from './raw-flash';
import { holdsBrickfall, OTHER_BOOT_FILES, setAside, type ProgramStore } from './program-store-parts';
import type { Connection } from './host';
import { findBanks, type BoardSaves } from './saves';
import { BoardStorage } from './storage';

/** This much is left free for the error that the game may store. */
const SPARE_BYTES = 512;

const footprintOf = (...sizes: number[]): number => sizes.reduce((sum, size) => sum + size + FILE_OVERHEAD_BYTES, 0);

export class ProgramInStorage implements ProgramStore {
  readonly #connection: Connection;
  readonly #storage: BoardStorage;
  readonly #bankFiles: string[];

  constructor(connection: Connection) {
    this.#connection = connection;
    this.#storage = new BoardStorage(connection.boardConsole);
    this.#bankFiles = FLASH_MAPS[connection.board].banks ? [] : BANK_FILES;
  }

  async readNote(note: 'error' | 'wiring'): Promise<string | undefined> {
    const bytes = await this.#storage.read(note === 'error' ? ERROR_FILE : WIRING_FILE);
    const text = bytes && textOfBytes(bytes);
    // A power cut can leave either half written. Half an error still tells something.
    return note === 'wiring' && text?.includes('\xff') ? undefined : text?.replaceAll('\xff', '');
  }

  async holdsProgram(): Promise<boolean> {
    return (await this.#storage.size(BOOT_FILE)) > 0;
  }

  async checksumOfProgram(): Promise<number | undefined> {
    const checksum = `function(p){if(p&&p.substr(-2)!="\\xff\\xff")return E.CRC32(p)>>>0}`;
    return this.#connection.boardConsole.ask(
      z.number().optional(),
      `(${checksum})(require("Storage").read("${BOOT_FILE}"))`,
    );
  }

  async check(program: string, wiring: string): Promise<void> {
    const { boardConsole, board } = this.#connection;
    const { spare } = FLASH_MAPS[board];
    if (spare.size && !(await isOffered(boardConsole, spare))) {
      throw new Error(
        'this build of Espruino does not offer the flash that the saves need. Install its standard build.',
      );
    }
    const { freeBytes, trashBytes } = await this.#storage.stats();
    const replaced = [BOOT_FILE, WIRING_FILE, ERROR_FILE, ...OTHER_BOOT_FILES, ...this.#bankFiles];
    let room = freeBytes + trashBytes;
    for (const name of await this.#storage.names()) if (replaced.includes(name)) room += await this.#storage.size(name);
    const needed = footprintOf(program.length, wiring.length, ...this.#bankFiles.map(() => BANK_FILE_BYTES));
    if (room >= needed) return;
    throw new Error(
      `Storage is full: the game needs ${needed} bytes and there is room for ${room}. ` +
        'In the Espruino IDE, look at require("Storage").list() and erase the files that you do not need.',
    );
  }

  async clear(program: string, wiring: string, found: BoardSaves): Promise<boolean> {
    const storage = this.#storage;
    const rivals = (await holdsBrickfall(storage)) ? OTHER_BOOT_FILES : [...OTHER_BOOT_FILES, BOOT_FILE];
    const names = await storage.names();
    for (const name of rivals.filter((rival) => names.includes(rival))) {
      setAside(this.#connection, name, (await storage.read(name))!);
    }
    this.#setStrangersDataAside(found);
    const spent = [BOOT_FILE, ...OTHER_BOOT_FILES, ERROR_FILE, WIRING_FILE];
    for (const name of spent.filter((each) => names.includes(each))) await storage.erase(name);

    const needed = footprintOf(program.length, wiring.length, SPARE_BYTES);
    const hasRoom = (await storage.stats()).freeBytes >= needed;
    if (hasRoom && (await findBanks(this.#connection))) return false;
    // If Storage is compacted, the banks' files move off their page boundaries, so they are made anew.
    const remade = found.isNewer ? [] : this.#bankFiles;
    for (const name of remade) await storage.erase(name);
    if ((await storage.stats()).freeBytes < needed + footprintOf(...remade.map(() => BANK_FILE_BYTES))) {
      this.#connection.host.log('Compacting Storage');
      await storage.compact();
    }
    const { pageBytes } = FLASH_MAPS[this.#connection.board];
    for (const name of remade) await storage.makePointing(name, BANK_FILE_BYTES, (at) => pageBytes - (at % pageBytes));
    return remade.length > 0;
  }

  async write(program: string, wiring: string): Promise<void> {
    const { progress } = this.#connection.host;
    try {
      await this.#storage.write(WIRING_FILE, bytesOfText(wiring));
      await this.#storage.write(BOOT_FILE, bytesOfText(program), (written) => progress(written, program.length));
    } catch (error) {
      if (!(error instanceof ChecksumMismatch) || this.#connection.board !== 'esp32') throw error;
      throw new Error(
        "this ESP32's Storage reads back other bytes than were written. Most likely it has the partition table of an " +
          'older Espruino. Erase it with "esptool erase_flash", and install Espruino with all three of its files: see ' +
          'wiring.md#espruino. If that has been done, try another cable.',
        { cause: error },
      );
    }
  }

  /** A board that has run other firmware is likely to have its data in the spare flash. */
  #setStrangersDataAside({ files }: BoardSaves): void {
    const isOurs = banksIn(this.#connection.board, files).some((bank) => headerIn(bank).isOurs);
    const spare = files[SPARE_FLASH_FILE];
    if (spare && !isOurs) setAside(this.#connection, 'spare-flash', bytesOfText(spare));
  }
}
