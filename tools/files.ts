import { copyFileSync, existsSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { datedName, unusedName } from './names';

/** Reads a file whose size `checkSize` accepts. Errors begin with its path. */
export function readParsed<Value>(
  path: string,
  checkSize: (bytes: number) => void,
  parse: (bytes: Buffer) => Value,
): Value {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats?.isFile()) throw new Error(stats ? 'it is not a file' : 'there is no such file');
    checkSize(stats.size);
    return parse(readFileSync(path));
  } catch (error) {
    throw new Error(`${path}: ${(error as Error).message}`, { cause: error });
  }
}

/** Makes the folder too. An interruption leaves the old file or the new. */
export function writeWhole(path: string, data: string | Buffer): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileAtomic.sync(path, data);
}

export const unusedPath = (path: string): string => unusedName(path, existsSync);
export const datedPath = (stem: string, ending: string): string => datedName(stem, ending, existsSync);

/** Like `writeWhole`, but if a different file is there, it is first copied beside it and the user is told. */
export function writeKeepingCopy(path: string, data: string | Buffer, say: (line: string) => void): void {
  const isOther = statSync(path, { throwIfNoEntry: false })?.isFile() && !readFileSync(path).equals(Buffer.from(data));
  const copy = unusedPath(`${path}.old`);
  if (isOther) copyFileSync(path, copy);
  writeWhole(path, data);
  if (isOther) say(`${path} was there already. The earlier one is now ${copy}`);
}

export function writeAllKeepingCopies(
  folder: string,
  files: Record<string, string | Uint8Array>,
  say: (line: string) => void,
): void {
  for (const [name, contents] of Object.entries(files))
    writeKeepingCopy(join(folder, name), Buffer.from(contents), say);
}
