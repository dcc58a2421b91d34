import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { programOn } from '../../sim/installed';
import { BIN, run } from '../support/command';
import { atTitle, flashedFor, withOldProgram } from '../support/handheld';
import { releasedProgram } from '../support/released';
import { scratchFolder, serve } from '../support/usb';

test('build reads brickfall.json, writes dist in the current folder, and warns that B9 cannot wake', () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'brickfall.json'), '{ "layout": "8x16", "pins": { "cs": "a1", "hold": "B9" } }');
  expect(run(folder, 'build', '--board', 'WiFi').stdout).toMatch(
    /wifi.js: \d+ bytes, for 8x16[^]*Hold is on B9, which cannot wake/,
  );
  expect(readFileSync(join(folder, 'dist', 'wifi.js'), 'utf8')).toMatch(/cs:A1\b/);
});

test('flash goes on to the end when nobody reads its output any more', async () => {
  const handheld = atTitle({ ...withOldProgram(releasedProgram('16x32')) });
  const command = spawn(process.execPath, [BIN, 'flash', '--port', await serve(handheld)], { cwd: scratchFolder() });
  command.stdout.once('data', () => command.stdout.destroy());
  expect([(await once(command, 'exit'))[0], programOn('pico', handheld.board.files)]).toEqual([0, flashedFor()]);
});
