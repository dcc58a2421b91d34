// The terminal simulator's saves, in the data folder.
import { existsSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { FORMAT_1_FILES } from '../../sim/saves/in-flash';
import type { Shelf } from '../../sim/saves/keeper';
import type { Files } from '../../sim/board';
import { unusedPath, writeWhole } from '../files';
import { dataPath } from '../paths';

export function oldFilesIn(folder: string): Files {
  const names = FORMAT_1_FILES.filter((name) => existsSync(join(folder, name)));
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), 'latin1')]));
}

export function simulatorShelf(): Shelf & { folder: string; path: string } {
  const folder = dataPath('simulator');
  const path = join(folder, 'saves.json');
  return {
    folder,
    path,
    read: () => (existsSync(path) ? readFileSync(path) : undefined),
    write(text) {
      try {
        writeWhole(path, text);
      } catch (error) {
        throw new Error(`cannot write to ${folder} (${(error as NodeJS.ErrnoException).code})`, { cause: error });
      }
    },
    setAside() {
      const aside = unusedPath(`${path}.damaged`);
      renameSync(path, aside);
      return aside;
    },
    oldFiles: () => oldFilesIn(folder),
  };
}
