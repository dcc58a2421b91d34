import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { run } from '../support/command';
import { scratchFolder } from '../support/usb';

test('--version', () => {
  expect(run(scratchFolder(), '--version').stdout).toBe(`${version}\n`);
});

test('build reads brickfall.json, writes dist in the current folder, and warns that B9 cannot wake', () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'brickfall.json'), '{ "layout": "8x16", "pins": { "cs": "a1", "hold": "B9" } }');
  expect(run(folder, 'build', '--board', 'WiFi').stdout).toMatch(
    /wifi.js: \d+ bytes, for 8x16[^]*pins.hold is B9, which cannot wake/,
  );
  expect(readFileSync(join(folder, 'dist', 'wifi.js'), 'utf8')).toMatch(/cs:A1\b/);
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
