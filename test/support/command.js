import { spawnSync } from 'node:child_process';
import { packagePath } from '../../tools/paths';

export const BIN = packagePath('bin', 'brickfall.js');
export const run = (cwd, ...words) => spawnSync(process.execPath, [BIN, ...words], { cwd, encoding: 'utf8' });
