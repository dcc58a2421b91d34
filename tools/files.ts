import { existsSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';

/** Reads a file whose size `checkSize` accepts. Errors begin with its path. */
export function readLimited(path: string, checkSize: (bytes: number) => void): Buffer {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats?.isFile()) throw new Error(stats ? 'it is not a file' : 'there is no such file');
    checkSize(stats.size);
    return readFileSync(path);
  } catch (error) {
    throw new Error(`${path}: ${(error as Error).message}`, { cause: error });
  }
}

/** Makes the folder too. An interruption leaves the old file or the new. */
export function writeWhole(path: string, data: string | Buffer): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileAtomic.sync(path, data);
}

/** `path`, or if a file is there, the first of `path.2`, `path.3` and so on that is free. */
export function unusedPath(path: string): string {
  let candidate = path;
  for (let copy = 2; existsSync(candidate); copy++) candidate = `${path}.${copy}`;
  return candidate;
}
