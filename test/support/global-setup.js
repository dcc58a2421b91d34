import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { whyNoRig } from '../../sim/rig/images';
import { formForBoard } from '../../tools/build/for-board';
import { whyNoBrowser } from './browser';
import { runAside } from './command';

/** By the command, so that the builds run side by side. */
async function programFor(board) {
  const folder = mkdtempSync(join(tmpdir(), 'brickfall build '));
  const { status, stderr } = await runAside(folder, 'build', '--board', board);
  if (status) throw new Error(stderr);
  const program = readFileSync(join(folder, 'dist', `${board}.js`), 'utf8');
  rmSync(folder, { recursive: true });
  return [board, program];
}

export default async function setUp(project) {
  const boards = ['pico', 'rp2040', ...(project.name === 'long' ? ['wifi'] : [])];
  const programs = await Promise.all(boards.map(programFor));
  project.provide('programs', Object.fromEntries(programs));
  project.provide('flashed', Object.fromEntries(programs.map(([board, code]) => [board, formForBoard(code, '2v29')])));
  for (const board of boards.filter(whyNoRig)) console.log(`Skipping tests on the real firmware: ${whyNoRig(board)}`);
  if (whyNoBrowser()) console.log(`Skipping the browser tests: ${whyNoBrowser()}`);
}
