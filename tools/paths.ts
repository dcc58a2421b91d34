import { readdirSync } from 'node:fs';
import envPaths from 'env-paths';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** A path inside the package, wherever it is installed. Once bundled, this file has the address of cli.ts beside it. */
export function packagePath(...parts: string[]): string {
  return join(fileURLToPath(new URL('..', import.meta.url)), ...parts);
}

/** The program of the release that wrote replays of format 1, as it was built. */
export function releasedProgramPath(layout: string): string {
  return packagePath('tools', 'stored', 'old', 'programs', `${layout}.bootcde`);
}

/** A path inside the user's data folder, or inside the one that `BRICKFALL_DATA` names. */
export function dataPath(...parts: string[]): string {
  return join(process.env.BRICKFALL_DATA || envPaths('brickfall', { suffix: '' }).data, ...parts);
}

/** The sources in a folder of the package, by their paths from its root. An editor's lock file, such as `.#main.ts`, is none. */
export function sourcesIn(folder: string): string[] {
  const names = readdirSync(packagePath(folder), { recursive: true, encoding: 'utf8' });
  return names
    .map((name) => `${folder}/${name.replaceAll('\\', '/')}`)
    .filter(isSource)
    .sort();
}

export const isSource = (path: string): boolean => /(^|[/\\])\w[\w.-]*\.(ts|json)$/.test(path);
