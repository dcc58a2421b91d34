import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Folder } from '../board/host';
import { writeWhole } from '../files';

/** It is made when the first file is written. */
export function diskFolder(path: string): Folder {
  const placeOf = (name: string): string => join(path, name);
  return {
    names: () => (existsSync(path) ? readdirSync(path) : []),
    read: (name) => (existsSync(placeOf(name)) ? readFileSync(placeOf(name)) : undefined),
    write: (name, contents) => writeWhole(placeOf(name), Buffer.from(contents)),
    remove: (name) => rmSync(placeOf(name), { force: true }),
    placeOf,
  };
}
