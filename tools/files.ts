import { copyFileSync, existsSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';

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

/** `path`, or if a file is there, the first of `path.2`, `path.3` and so on that is free. */
export function unusedPath(path: string): string {
  let candidate = path;
  for (let copy = 2; existsSync(candidate); copy++) candidate = `${path}.${copy}`;
  return candidate;
}

/** A free path, with the local date and time between `stem` and `ending`. Later ones sort after earlier ones. */
export function datedPath(stem: string, ending: string): string {
  for (let ms = Date.now() - 60000 * new Date().getTimezoneOffset(); ; ms += 1000) {
    const path = `${stem}-${new Date(ms).toISOString().slice(0, 19).replace('T', '-').replaceAll(':', '')}${ending}`;
    if (!existsSync(path)) return path;
  }
}

/** As `writeWhole`, but a different file that is there is first copied beside it, and that is said. */
export function writeKeepingCopy(path: string, data: string | Buffer, say: (line: string) => void): void {
  const isOther = statSync(path, { throwIfNoEntry: false })?.isFile() && !readFileSync(path).equals(Buffer.from(data));
  const copy = unusedPath(`${path}.old`);
  if (isOther) copyFileSync(path, copy);
  writeWhole(path, data);
  if (isOther) say(`${path} was there already. The earlier one is now ${copy}`);
}
