import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { BIN, run } from '../support/command';
import { scratchFolder } from '../support/usb';

const hasScript = process.platform === 'linux' && spawnSync('script', ['--version']).status === 0;

test('plays in a terminal, restores it on a signal, keeps its saves, and its recording replays', async ({ skip }) => {
  skip(!hasScript, "needs util-linux's script for a terminal");
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'game.json'), 'mine');
  const command = `echo pid $$; exec "${process.execPath}" "${BIN}" play --seed 3 --record game.json`;
  const terminal = spawn('script', ['-qec', command, '/dev/null'], { cwd });
  let output = '';
  terminal.stdout.on('data', (bytes) => (output += bytes));
  const waitFor = (check) => vi.waitFor(check, { timeout: 60000 });

  await waitFor(() => expect(output).toContain('Enter plays'));
  terminal.stdin.write('\r\x1b[D\x1b[D \r');
  await waitFor(() => expect(existsSync(join(cwd, 'data', 'simulator', 'saves.json'))).toBe(true));
  process.kill(Number(/pid (\d+)/.exec(output)[1]), 'SIGTERM');
  await once(terminal, 'close');

  expect(output.slice(output.lastIndexOf('\x1b[<u'))).toContain('\x1b[?25h\x1b[?1049l');
  expect(output.split('\x1b[?1049l').at(-1)).toMatch(/^game.json was there already.*game.json.old\s*$/);
  expect(readFileSync(join(cwd, 'game.json.old'), 'utf8')).toBe('mine');
  expect(output).toContain('Score 38 ');
  expect(run(cwd, 'play', '--replay', 'game.json').stdout).toMatch(
    /^([#.]{16}\n){32}Score 38 {2}Lines 0 {2}Level 1\n$/,
  );
});

test('Ctrl+Z gives the terminal back, and Q in a game keeps that game', async ({ skip }) => {
  skip(!hasScript, "needs util-linux's script for a terminal");
  const cwd = scratchFolder();
  const terminal = spawn('script', ['-qec', 'bash --norc -i', '/dev/null'], { cwd });
  let output = '';
  terminal.stdout.on('data', (bytes) => (output += bytes));
  const after = (keys, words) => {
    output = '';
    terminal.stdin.write(keys);
    return vi.waitFor(() => expect(output).toMatch(words), { timeout: 60000 });
  };
  const play = `"${process.execPath}" "${BIN}" play --seed 3\n`;
  await after(play, 'Enter plays');
  await after('\r ', 'Score 38');
  await after('\x1a', /\[\?1049l[^]*Stopped/);
  await after('fg\n', /\[\?1049h[^]*Paused/);
  await after('\r\x1b[D\x1b[D\x1b[D\x1b[D ', /Score 7\d/);
  const [score] = /Score 7\d/.exec(output);
  await after('q', '[?1049l');
  await after(play, 'Enter plays');
  await after('\r', score);
  await after('q', '[?1049l');
  terminal.kill();
});
