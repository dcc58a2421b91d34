import { execFile, spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { inject } from 'vitest';
import { packagePath } from '../../tools/paths';

export const BIN = packagePath('bin', 'brickfall.js');
export const run = (cwd, ...words) => spawnSync(process.execPath, [BIN, ...words], { cwd, encoding: 'utf8' });

/** As `run`, while this process goes on, as it must to serve a board. */
export const runAside = (cwd, ...words) =>
  new Promise((resolve) =>
    execFile(process.execPath, [BIN, ...words], { cwd }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    ),
  );

/** Gives a data folder the builds that the suite began with. Returns it. */
export function withBuilds(dataFolder) {
  cpSync(inject('dataFolder'), dataFolder, { recursive: true });
  return dataFolder;
}
