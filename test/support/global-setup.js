import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { whyNoRig } from '../../sim/rig/images';
import { tokeniseForBoard } from '../../tools/build/for-board';
import { packagePath } from '../../tools/paths';
import { whyNoBrowser } from './browser';

const BOARDS_BY_PROJECT = { quick: ['pico'], long: ['pico', 'rp2040', 'wifi', 'esp32'], esp32: ['pico', 'esp32'] };

/** By the command, so that the builds run side by side. They stay in its data folder, from which tests copy them. */
async function programFor(board, folder) {
  const env = { ...process.env, BRICKFALL_DATA: join(folder, 'data') };
  await promisify(execFile)(process.execPath, [packagePath('tools', 'brickfall.js'), 'build', '--board', board], {
    cwd: folder,
    env,
  });
  return [board, readFileSync(join(folder, 'dist', `${board}.js`), 'utf8')];
}

export default async function setUp(project) {
  const boards = BOARDS_BY_PROJECT[project.name] ?? ['pico', 'rp2040'];
  const folder = mkdtempSync(join(tmpdir(), 'brickfall build '));
  const programs = await Promise.all(boards.map((board) => programFor(board, folder)));
  project.provide('dataFolder', join(folder, 'data'));
  project.provide('programs', Object.fromEntries(programs));
  project.provide(
    'flashed',
    Object.fromEntries(programs.map(([board, code]) => [board, tokeniseForBoard(code, '2v29')])),
  );
  for (const board of boards.filter(whyNoRig)) console.log(`Skipping tests on the real firmware: ${whyNoRig(board)}`);
  if (project.name === 'quick') console.log('Skipping the slow tests: `npm run test:long` runs them');
  if (whyNoBrowser()) console.log(`Skipping the browser tests: ${whyNoBrowser()}`);
  return () => rmSync(folder, { recursive: true });
}
