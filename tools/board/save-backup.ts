// Keeps the board's saves on the computer while a flash puts them at risk.
import CRC32 from 'crc-32';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { CRC_OF_SOUND_RECORD, SAVE_FILES, SAVE_VERSION } from '../../firmware/drivers/files.baked';
import { writeWhole } from '../files';
import type { BoardStorage } from './storage';

/** There from the backup to the end of the flash. Without it, missing saves were erased on purpose and stay so. */
const UNFINISHED_MARK = 'flash-unfinished';
const BLANK = 0xff;

type Saves = Map<string, Buffer>;

/** Whether the firmware would load it, or leave it for a newer version. */
function holdsData(file: Buffer): boolean {
  if (file.toString('latin1', 0, 2) !== 'BF' || file[2] === BLANK) return false;
  return file[2] > SAVE_VERSION || CRC32.buf(file.subarray(4, 12 + 4 * file[4])) >>> 0 === CRC_OF_SOUND_RECORD;
}

/** Whether it is what an interrupted write of `whole` leaves. */
function isCutShort(file: Buffer, whole: Buffer | undefined): boolean {
  const written = file.subarray(0, file.findLastIndex((byte) => byte !== BLANK) + 1);
  return Boolean(whole && !whole.equals(file) && whole.subarray(0, written.length).equals(written));
}

export class SaveBackup {
  readonly folder: string;
  readonly #storage: BoardStorage;
  #saves: Saves = new Map();

  constructor(storage: BoardStorage, folder: string) {
    this.#storage = storage;
    this.folder = folder;
  }

  get count(): number {
    return this.#saves.size;
  }

  /** Copies the board's saves, unless a broken flash has left a better copy here. */
  async take(): Promise<void> {
    const onBoard = await this.#readBoard();
    const kept = existsSync(this.#path(UNFINISHED_MARK)) ? this.#readFolder() : new Map<string, Buffer>();
    const boardIsSound = [...onBoard].some(([name, file]) => holdsData(file) && !isCutShort(file, kept.get(name)));
    this.#saves = boardIsSound || !kept.size ? onBoard : kept;
    if (!this.#saves.size) return;
    for (const [name, file] of this.#saves) writeWhole(this.#path(name), file);
    for (const name of SAVE_FILES) if (!this.#saves.has(name)) rmSync(this.#path(name), { force: true });
    writeWhole(this.#path(UNFINISHED_MARK), '');
  }

  /** Puts back what the board has lost. Returns whether there was any. */
  async restore(): Promise<boolean> {
    const onBoard = await this.#readBoard();
    const lost = [...this.#saves].filter(([name, file]) => !onBoard.get(name)?.equals(file));
    for (const [name, file] of lost) await this.#storage.write(name, file);
    rmSync(this.#path(UNFINISHED_MARK), { force: true });
    return lost.length > 0;
  }

  #path(name: string): string {
    return join(this.folder, name);
  }

  #readFolder(): Saves {
    const names = SAVE_FILES.filter((name) => existsSync(this.#path(name)));
    return new Map(names.map((name) => [name, readFileSync(this.#path(name))]));
  }

  async #readBoard(): Promise<Saves> {
    const saves: Saves = new Map();
    for (const name of SAVE_FILES) {
      const file = await this.#storage.read(name);
      if (file) saves.set(name, file);
    }
    return saves;
  }
}
