// Keeps the simulator's saves in a store that other terminals or tabs use too, and that can fail.
import type { Files } from '../tools/stored/files';
import { NewerFormat } from '../tools/stored/json-file';
import { formatBackup, parseBackup } from '../tools/stored/saves/backup';
import type { Saves } from '../tools/stored/saves/bank';
import { savesOfFormat1 } from '../tools/stored/old/saves-1';
import { withChanges } from '../tools/stored/saves/merge';

export interface SaveStore {
  read(): Uint8Array | undefined;
  write(text: string): void;
  /** Moves what is there out of the way, and returns where to. */
  setAside(): string;
  /** Returns the files of format 1, which are used until the first write. */
  oldFiles(): Files;
}

export function savesInStore(store: SaveStore, bytes = store.read()): Saves {
  return bytes ? parseBackup(bytes) : savesOfFormat1(store.oldFiles());
}

export class SaveKeeper {
  readonly #store: SaveStore;
  /** What the handheld held when it was last asked. */
  #seen: Saves = new Map();
  #lastRead: Saves = new Map();
  #unwritten: [before: Saves, after: Saves][] = [];
  #failure = '';
  #notice = '';

  constructor(store: SaveStore) {
    this.#store = store;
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

  /** Returns the saves for a handheld that is about to be switched on. */
  load(): Saves {
    this.#attempt(() => this.#read());
    return (this.#seen = this.#current());
  }

  /** Stores whatever has changed in the handheld's saves. */
  keep(saves: Saves): void {
    const before = this.#seen;
    this.#seen = saves;
    if (formatBackup(before) === formatBackup(saves)) return;
    this.#unwritten.push([before, saves]);
    this.#attempt(() => {
      this.#read();
      const current = this.#current();
      this.#store.write(formatBackup(current));
      [this.#lastRead, this.#unwritten, this.#failure] = [current, [], ''];
    });
  }

  #current(): Saves {
    return this.#unwritten.reduce((saves, change) => withChanges(saves, ...change), this.#lastRead);
  }

  #read(): void {
    const bytes = this.#store.read();
    try {
      this.#lastRead = savesInStore(this.#store, bytes);
    } catch (error) {
      if (!bytes) throw error;
      if (error instanceof NewerFormat) throw new Error('the saves are from a newer Brickfall', { cause: error });
      this.#notice = `The saves were damaged, and have been moved to ${this.#store.setAside()}`;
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
