import { execFile, spawnSync } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { inject } from 'vitest';
import { packagePath } from '../../tools/paths';

export const BIN = packagePath('tools', 'brickfall.js');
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

/** For a test that changes the source. */
export function copyProject(folder) {
  const { files } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));
  for (const part of [...files, 'package.json']) cpSync(packagePath(part), join(folder, part), { recursive: true });
  symlinkSync(packagePath('node_modules'), join(folder, 'node_modules'), 'junction');
  return folder;
}
