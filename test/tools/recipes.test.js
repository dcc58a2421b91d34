// Follows the recipes of docs/hacking.md, all at once, in a copy of the project.
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { execFile } from 'node:child_process';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { blocksTaken } from '../../tools/build/room';
import { copyProject } from '../support/command';
import { assembled, atTitle, inPlay, programFor, region, SHORT_RIG, start, taps, TITLE_MS } from '../support/handheld';
import { linesOn, turnTo } from '../support/reading';
import { followRecipes } from '../support/recipes';
import { IS_LONG } from '../support/suite';
import { serve } from '../support/usb';

let copy, program;
const env = () => ({ ...process.env, BRICKFALL_DATA: join(copy, 'data') });
const brickfall = async (...words) =>
  (await promisify(execFile)(process.execPath, ['tools/brickfall.js', ...words], { cwd: copy, env: env() })).stdout;

const FAULT = "  if (game.score === 38) throw new Error('planted');";
let placeOfFault;

beforeAll(async () => {
  copy = copyProject(mkdtempSync(join(tmpdir(), 'brickfall recipes ')));
  if (!existsSync(join(copy, 'firmware', 'drivers', 'sensor.ts'))) followRecipes(copy);
  const path = join(copy, 'firmware', 'core', 'lock.ts');
  const lines = readFileSync(path, 'utf8').split('\n');
  const at = 1 + lines.findIndex((line) => line.startsWith('export function hold('));
  writeFileSync(path, lines.toSpliced(at, 0, FAULT).join('\n'));
  placeOfFault = `firmware/core/lock.ts:${at + 1}`;
  await brickfall('build');
  program = readFileSync(join(copy, 'dist', 'pico.js'), 'utf8');
});
afterAll(() => rmSync(copy, { recursive: true }));

function inMenuAt(word, save) {
  const handheld = atTitle({ program, save });
  handheld.tap('a');
  turnTo(handheld, word);
  return handheld;
}

test('the tune plays', () => {
  const handheld = inMenuAt('TUNE');
  handheld.tap('left');
  expect(linesOn(handheld)).toBe('TUNE ODE');
  start(handheld);
  expect(handheld.board.toneHz).toBe(659);
});

test('the mode is in the menu, and ends at its limit', () => {
  const handheld = inMenuAt('MODE');
  handheld.tap('left');
  expect(linesOn(handheld)).toBe('MODE RUSH 4');
  start(handheld);
  handheld.run(61000);
  expect(handheld.status()).toMatchObject({ screen: 'over', ms: 60000 });
});

test('the setting starts at its default on an old save, and changes play', () => {
  const handheld = inMenuAt('DROP', { brightness: 1 });
  expect(linesOn(handheld)).toBe('DROP ON');
  taps(handheld, 'right start drop');
  expect(handheld.status()).toMatchObject({ screen: 'play', score: 0 });
});

test('the page shows the picture and reads the pin', () => {
  const handheld = inMenuAt('PIN');
  expect([linesOn(handheld), region(handheld, 3, 1, 13, 2)[0]]).toEqual(['PIN 50', '.###..###.']);
});

test('the snake eats, grows and turns, and another button leaves it', () => {
  const handheld = inMenuAt('WORM');
  handheld.tap('a', 35, 900);
  expect(region(handheld, 4, 0, 6, 1)).toEqual(['##']);
  handheld.tap('right', 35, 400);
  expect(region(handheld, 5, 1, 6, 3)).toEqual(['#', '#']);
  handheld.tap('start');
  expect(handheld.status().screen).toBe('title');
});

test.skipIf(!IS_LONG || SHORT_RIG.missing)('"emulate" reports speed and memory, and the line of an error', async () => {
  const emulate = (buttons) =>
    promisify(execFile)(process.execPath, ['--import', 'tsx', 'tools/emulate.ts', '--buttons', buttons], {
      cwd: copy,
      env: env(),
    });
  const { stdout } = await emulate('a drop drop drop a 2');
  expect(stdout).toMatch(/drop: [\d.]+ ms to the LEDs[^]*memory between presses: \d+ blocks\nThere was no error/);
  await expect(emulate('start drop hold')).rejects.toThrow(`planted\n    at ${placeOfFault}`);
});

test('memory is won back', () => {
  expect(blocksTaken(program)).toBeLessThan(blocksTaken(programFor()) - 200);
});

test.skipIf(!IS_LONG || SHORT_RIG.missing)(
  'they are flashed and play on the rig, and doctor names the line of an error there',
  async () => {
    const empty = assembled({ ...SHORT_RIG.on, program: undefined, usb: true });
    await brickfall('flash', '--port', await serve(empty));
    const played = inPlay({ ...SHORT_RIG.on, program: undefined, files: empty.board.files, mayThrow: true });
    taps(played, 'drop hold');
    played.run(2 * TITLE_MS);
    const plugged = assembled({
      ...SHORT_RIG.on,
      program: undefined,
      seed: undefined,
      files: played.board.files,
      mayThrow: true,
      usb: true,
    });
    const report = await brickfall('doctor', '--port', await serve(plugged));
    expect([played.board.resets, report]).toEqual([
      1,
      expect.stringContaining(`Uncaught Error: planted\n    at ${placeOfFault}`),
    ]);
    expect(report).toContain('Program: whole, and current; running');
  },
);
