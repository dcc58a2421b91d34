import { execFile, spawnSync } from 'node:child_process';
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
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

/** Gives a home for the data folder the builds that the suite began with, where the system takes one. Returns it. */
export function withBuilds(dataHome) {
  const built = join(inject('dataHome'), 'brickfall');
  if (existsSync(built)) cpSync(built, join(dataHome, 'brickfall'), { recursive: true });
  return dataHome;
}
