import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { configWith } from '../../hardware/config';
import { firmwareFor } from '../../tools/build/cache';
import { dataPath } from '../../tools/paths';
import { programFor } from '../support/handheld';
import { slowTest } from '../support/suite';
import { scratchFolder } from '../support/usb';

test('a build that has been kept is used as it is, under any wiring', async () => {
  scratchFolder();
  const { mtimeMs } = statSync(dataPath('builds', 'pico-16x32.json'));
  expect(await firmwareFor(configWith())).toBe(programFor());
  expect(await firmwareFor(configWith({ pins: { cs: 'A1' } }))).toBe(programFor().replace('cs:B14', 'cs:A1'));
  expect(statSync(dataPath('builds', 'pico-16x32.json')).mtimeMs).toBe(mtimeMs);
});

slowTest('one that is damaged is made again', async () => {
  scratchFolder();
  const path = dataPath('builds', 'pico-16x32.json');
  const whole = readFileSync(path, 'utf8');
  writeFileSync(path, whole.slice(0, -9));
  expect([await firmwareFor(configWith()), readFileSync(path, 'utf8')]).toEqual([programFor(), whole]);
});
