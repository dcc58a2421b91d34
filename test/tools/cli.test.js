import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { run } from '../support/command';
import { scratchFolder } from '../support/usb';

test('--version', () => {
  expect(run(scratchFolder(), '--version').stdout).toBe(`${version}\n`);
});

test.each([
  [['build', '--board', 'uno'], 'Use one of pico, wifi, esp32, rp2040'],
  [['play', '--replay', 'cut.json'], 'cut.json: this replay is cut short'],
  [['restore', 'cut.json', '--simulator'], 'cut.json: this is not a Brickfall backup'],
  [['build', '--config', 'control.json'], String.raw`unknown key "\u009b2J"`],
  [['play', '--replay', 'huge.json'], 'the limit for a replay is 16 MB'],
])('%j fails with its cause and no stack trace', (words, cause) => {
  const folder = scratchFolder();
  for (const name of ['cut.json', 'huge.json']) writeFileSync(join(folder, name), '{"format":"brickfall-replay"');
  writeFileSync(join(folder, 'control.json'), '{"\x9b2J":1}');
  truncateSync(join(folder, 'huge.json'), 17 * 2 ** 20);
  const { status, stderr } = run(folder, ...words);
  expect([status, stderr.trim().split('\n')]).toEqual([1, [expect.stringContaining(cause)]]);
});
