// Keeps the board's saves with the host while a flash puts them at risk.
import type { BoardName } from '../../hardware/boards';
import { bytesOfText } from '../../stored/bytes';
import { formatBackup, parseBackup } from '../../stored/saves/backup';
import type { Saves } from '../../stored/saves/bank';
import { withFormat1 } from '../../stored/saves/in-flash';
import { withLost } from '../../stored/saves/merge';
import { datedName } from '../names';
import { ensureBackup, newestBackup, oldFilesIn } from './backups';
import type { Folder, Host } from './host';
import type { Link } from './link';
import { readSaves, writeSaves, type BoardSaves } from './saves';

/**
 * Holds the saves from before a flash until the board is seen to have them after it. Without it, missing saves may have
 * been erased on purpose. If it is empty, files of format 1 beside it hold them.
 */
export const UNFINISHED_FILE = 'flash-unfinished';

export class SafetyCopy {
  readonly #folder: Folder;
  readonly #host: Host;
  #saves: Saves = new Map();

  constructor(folder: Folder, host: Host) {
    this.#folder = folder;
    this.#host = host;
  }

  take(found: BoardSaves): void {
    if (found.isNewer) return this.#copyAsItIs(found);
    this.#saves = withLost(found.saves, this.#leftByBrokenFlash());
    if (this.#saves.size) {
      this.#host.log(`Copied the saves to ${ensureBackup(this.#folder, this.#saves)}`);
      this.#folder.write(UNFINISHED_FILE, formatBackup(this.#saves));
      return;
    }
    const oldSaves = withFormat1(new Map(), oldFilesIn(this.#folder));
    const newest = newestBackup(this.#folder);
    const place = newest ? this.#folder.placeOf(newest) : oldSaves.size && ensureBackup(this.#folder, oldSaves);
    if (place) this.#host.log(`The board has no saves. To bring its last ones back, ${this.#host.howToRestore(place)}`);
  }

  /** Once the game runs. Returns what the board has. */
  async putBack(link: Link, board: BoardName): Promise<BoardSaves> {
    const found = await readSaves(link, board);
    if (found.isNewer) return found;
    const wanted = withLost(found.saves, this.#saves);
    if (formatBackup(wanted) !== formatBackup(found.saves)) {
      await writeSaves(link, board, wanted);
      this.#host.log('Put back the saves that the board had lost');
    }
    this.#folder.remove(UNFINISHED_FILE);
    return found;
  }

  #leftByBrokenFlash(): Saves {
    const left = this.#folder.read(UNFINISHED_FILE);
    if (!left) return new Map();
    try {
      return left.length ? parseBackup(left) : withFormat1(new Map(), oldFilesIn(this.#folder));
    } catch (error) {
      throw new Error(`${this.#folder.placeOf(UNFINISHED_FILE)}: ${(error as Error).message}`, { cause: error });
    }
  }

  #copyAsItIs({ files, spare }: BoardSaves): void {
    const copy = datedName('newer-saves', '', (name) => this.#folder.names().some((other) => other.startsWith(name)));
    for (const [name, text] of Object.entries(files)) this.#folder.write(`${copy}/${name}`, bytesOfText(text));
    if (spare.length) this.#folder.write(`${copy}/spare-flash`, spare);
    this.#host.log(
      `The saves are from a newer Brickfall, so this one will save nothing. Copied them to ${this.#folder.placeOf(copy)}`,
    );
  }
}
