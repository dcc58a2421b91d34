import { existsSync } from 'node:fs';
import { readParsed } from '../files';
import { checkConfigSize, CONFIG_FILE, isEmptyFile, parseChoices, type ConfigFile } from './resolve';

/** Without a path it reads brickfall.json from the current folder, if there is one. */
export function findConfigFile(path?: string): ConfigFile | undefined {
  if (path === undefined && !existsSync(CONFIG_FILE)) return undefined;
  path ??= CONFIG_FILE;
  const bytes = readParsed(path, checkConfigSize, (contents) => contents);
  return { path, choices: parseChoices(path, bytes), isEmpty: isEmptyFile(bytes) };
}

export function readConfigFile(path?: string): ConfigFile {
  return findConfigFile(path) ?? { path: CONFIG_FILE, choices: {} };
}
