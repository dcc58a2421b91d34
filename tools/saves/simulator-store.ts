// The terminal simulator's saves, in the data folder.
import { existsSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import type { SaveStore } from '../../sim/save-keeper';
import { oldFilesIn } from '../board/backups';
import { diskFolder } from '../computer/disk-folder';
import { unusedPath, writeWhole } from '../files';
import { dataPath } from '../paths';

export function simulatorStore(): SaveStore & { folder: string; path: string } {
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
    oldFiles: () => oldFilesIn(diskFolder(folder)),
  };
}
