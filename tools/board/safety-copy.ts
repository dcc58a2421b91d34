// Keeps the board's saves on the computer while a flash puts them at risk.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { BoardName } from '../../hardware/boards';
import { formatBackup } from '../../sim/saves/backup';
import type { Saves } from '../../sim/saves/bank';
import { withFormat1 } from '../../sim/saves/in-flash';
import { withLost } from '../../sim/saves/merge';
import { datedPath, writeWhole } from '../files';
import { backupsIn, ensureBackup, readBackup } from '../saves/backups';
import { oldFilesIn } from '../saves/simulator-shelf';
import type { Link } from './link';
import { readSaves, writeSaves, type BoardSaves } from './saves';

/**
 * Holds the saves from before a flash until the board is seen to have them after it. Without it, missing saves may have
 * been erased on purpose. If it is empty, files of format 1 beside it hold them.
 */
const UNFINISHED_FILE = 'flash-unfinished';

export class SafetyCopy {
  readonly #folder: string;
  readonly #log: (line: string) => void;
  #saves: Saves = new Map();

  constructor(folder: string, log: (line: string) => void) {
    this.#folder = folder;
    this.#log = log;
  }

  take(found: BoardSaves): void {
    if (found.isNewer) return this.#copyAsItIs(found);
    this.#saves = withLost(found.saves, this.#leftByBrokenFlash());
    if (this.#saves.size) {
      this.#log(`Copied the saves to ${ensureBackup(this.#folder, this.#saves)}`);
      writeWhole(this.#unfinished, formatBackup(this.#saves));
      return;
    }
    const oldSaves = withFormat1(new Map(), oldFilesIn(this.#folder));
    const newest = backupsIn(this.#folder).at(-1) ?? (oldSaves.size && ensureBackup(this.#folder, oldSaves));
    if (newest) this.#log(`The board has no saves. To bring its last ones back, run: brickfall restore "${newest}"`);
  }

  /** Once the game runs. Returns what the board has. */
  async putBack(link: Link, board: BoardName): Promise<BoardSaves> {
    const found = await readSaves(link, board);
    if (found.isNewer) return found;
    const wanted = withLost(found.saves, this.#saves);
    if (formatBackup(wanted) !== formatBackup(found.saves)) {
      await writeSaves(link, board, wanted);
      this.#log('Put back the saves that the board had lost');
    }
    rmSync(this.#unfinished, { force: true });
    return found;
  }

  get #unfinished(): string {
    return join(this.#folder, UNFINISHED_FILE);
  }

  #leftByBrokenFlash(): Saves {
    if (!existsSync(this.#unfinished)) return new Map();
    if (readFileSync(this.#unfinished).length) return readBackup(this.#unfinished);
    return withFormat1(new Map(), oldFilesIn(this.#folder));
  }

  #copyAsItIs({ files, spare }: BoardSaves): void {
    const folder = datedPath(join(this.#folder, 'newer-saves'), '');
    for (const [name, text] of Object.entries(files)) writeWhole(join(folder, name), Buffer.from(text, 'latin1'));
    if (spare.length) writeWhole(join(folder, 'spare-flash'), spare);
    this.#log(`The saves are from a newer Brickfall, so this one will save nothing. Copied them to ${folder}`);
  }
}
