import { spawnSync } from 'node:child_process';
import { truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { subset } from 'semver';
import { expect, onTestFinished, test, vi } from 'vitest';
import { packages } from '../../package-lock.json';
import { engines, version } from '../../package.json';
import { dataPath } from '../../tools/paths';
import { BIN, run } from '../support/command';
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
  writeFileSync(join(folder, 'control.json'), '{"board":"pico","\x9b2J":1}');
  truncateSync(join(folder, 'huge.json'), 17 * 2 ** 20);
  const { status, stderr } = run(folder, ...words);
  expect([status, stderr.trim().split('\n')]).toEqual([1, [expect.stringContaining(cause)]]);
});

test.each(['20.18.3', '21.7.3', '22.11.0'])('on Node %s it says which Node it needs', (node) => {
  const disguise = `data:text/javascript,Object.defineProperties(process,{version:{value:"v${node}"},versions:{value:{node:"${node}"}}})`;
  const { status, stderr } = spawnSync(process.execPath, ['--import', disguise, BIN, '--version'], {
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([
    1,
    expect.stringContaining(
      `this is Node ${node}, and Brickfall needs Node 20 from 20.19, or 22 from 22.12, or 24 and later`,
    ),
  ]);
});

test('every package that it installs supports every Node that it accepts', () => {
  const installed = Object.entries(packages).filter(([, { dev, optional }]) => !dev && !optional);
  const narrower = installed.filter(([, its]) => !subset(engines.node, its.engines?.node ?? '*'));
  expect([installed.length > 50, narrower.map(([name]) => name)]).toEqual([true, []]);
});

test.each(['darwin', 'win32', 'linux'])("on %s the tests keep out of the user's data folder", (platform) => {
  const spy = vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
  onTestFinished(() => spy.mockRestore());
  expect(dataPath()).toContain(join(tmpdir(), 'brickfall '));
});
