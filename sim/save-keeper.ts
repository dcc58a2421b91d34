// Keeps the simulator's saves on a shelf that other terminals or tabs use too, and that can fail.
import type { Files } from '../tools/stored/files';
import { NewerFormat } from '../tools/stored/json-file';
import { formatBackup, parseBackup } from '../tools/stored/saves/backup';
import type { Saves } from '../tools/stored/saves/bank';
import { savesOfFormat1 } from '../tools/stored/old/saves-1';
import { withChanges } from '../tools/stored/saves/merge';

export interface Shelf {
  read(): Uint8Array | undefined;
  write(text: string): void;
  /** Moves what is there out of the way, and returns where to. */
  setAside(): string;
  /** The files of format 1. They count until something is written. */
  oldFiles(): Files;
}

export function savesOnShelf(shelf: Shelf, bytes = shelf.read()): Saves {
  return bytes ? parseBackup(bytes) : savesOfFormat1(shelf.oldFiles());
}

export class SaveKeeper {
  readonly #shelf: Shelf;
  /** What the handheld held when it was last asked. */
  #seen: Saves = new Map();
  #lastRead: Saves = new Map();
  #unwritten: [before: Saves, after: Saves][] = [];
  #failure = '';
  #notice = '';

  constructor(shelf: Shelf) {
    this.#shelf = shelf;
  }

  /** What the player should be told, if anything. */
  get warning(): string {
    return this.#failure ? `Scores and settings are not being saved: ${this.#failure}` : this.#notice;
  }

  get isSaving(): boolean {
    return !this.#failure;
  }

  entry(key: number): Uint8Array | undefined {
    return this.#current().get(key);
  }

  /** For a handheld that is about to be switched on. */
  load(): Saves {
    this.#attempt(() => this.#read());
    return (this.#seen = this.#current());
  }

  /** Takes all that the handheld now holds. */
  keep(saves: Saves): void {
    const before = this.#seen;
    this.#seen = saves;
    if (formatBackup(before) === formatBackup(saves)) return;
    this.#unwritten.push([before, saves]);
    this.#attempt(() => {
      this.#read();
      const current = this.#current();
      this.#shelf.write(formatBackup(current));
      [this.#lastRead, this.#unwritten, this.#failure] = [current, [], ''];
    });
  }

  #current(): Saves {
    return this.#unwritten.reduce((saves, change) => withChanges(saves, ...change), this.#lastRead);
  }

  #read(): void {
    const bytes = this.#shelf.read();
    try {
      this.#lastRead = savesOnShelf(this.#shelf, bytes);
    } catch (error) {
      if (!bytes) throw error;
      if (error instanceof NewerFormat) throw new Error('the saves are from a newer Brickfall', { cause: error });
      this.#notice = `The saves were damaged, and have been moved to ${this.#shelf.setAside()}`;
    }
  }

  #attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#failure = (error as Error).message;
    }
  }
}
