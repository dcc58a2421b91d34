import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { version } from '../../package.json';
import { packagePath } from '../../tools/paths';
import { scratchFolder } from '../support/usb';

const BIN = packagePath('bin', 'brickfall.js');
const run = (cwd, ...words) => spawnSync(process.execPath, [BIN, ...words], { cwd, encoding: 'utf8' });

test('--version', () => {
  expect(run(scratchFolder(), '--version').stdout).toBe(`${version}\n`);
});

test('build reads brickfall.json and writes dist in the current folder', () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'brickfall.json'), '{ "layout": "8x16", "pins": { "cs": "d5" } }');
  expect(run(folder, 'build', '--board', 'ESP32').stdout).toContain('for 8x16');
  expect(readFileSync(join(folder, 'dist', 'esp32.js'), 'utf8')).toMatch(/=D5\b/);
});

test.each([
  [['build', '--board', 'uno'], 'Use one of pico, wifi, esp32, rp2040'],
  [['play', '--replay', 'cut.json'], 'cut.json: it is not JSON, or is cut short'],
  [['play', '--replay', 'huge.json'], 'the limit for a replay is 16 MB'],
])('%j fails with its cause and no stack trace', (words, cause) => {
  const folder = scratchFolder();
  for (const name of ['cut.json', 'huge.json']) writeFileSync(join(folder, name), '{"format":');
  truncateSync(join(folder, 'huge.json'), 17 * 2 ** 20);
  const { status, stderr } = run(folder, ...words);
  expect([status, stderr.trim().split('\n')]).toEqual([1, [expect.stringContaining(cause)]]);
});

const hasScript = process.platform === 'linux' && spawnSync('script', ['--version']).status === 0;

test('plays in a terminal, restores it on a signal, keeps its saves, and its recording replays', async ({ skip }) => {
  skip(!hasScript, "needs util-linux's script for a terminal");
  const cwd = scratchFolder();
  const command = `echo pid $$; exec "${process.execPath}" "${BIN}" play --seed 3 --record game.json`;
  const terminal = spawn('script', ['-qec', command, '/dev/null'], { cwd });
  let output = '';
  terminal.stdout.on('data', (bytes) => (output += bytes));
  const waitFor = (check) => vi.waitFor(check, { timeout: 60000 });

  await waitFor(() => expect(output).toContain('Enter plays'));
  terminal.stdin.write('\r\x1b[D\x1b[D \r');
  await waitFor(() => expect(existsSync(join(cwd, 'data', 'brickfall', 'simulator', 'brick.a'))).toBe(true));
  process.kill(Number(/pid (\d+)/.exec(output)[1]), 'SIGTERM');
  await once(terminal, 'close');

  expect(output.slice(output.lastIndexOf('\x1b[<u'))).toContain('\x1b[?25h\x1b[?1049l');
  expect(output).toContain('Score 38 ');
  expect(run(cwd, 'play', '--replay', 'game.json').stdout).toMatch(
    /^([#.]{16}\n){32}Score 38 {2}Lines 0 {2}Level 1\n$/,
  );
});
