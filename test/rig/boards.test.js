import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { IMAGES } from '../../sim/rig/images';
import { assembled, atTitle, rigOf } from '../support/handheld';
import { IS_LONG } from '../support/suite';
import { scratchFolder } from '../support/usb';

const pico = rigOf('pico');

test.runIf(IS_LONG && !pico.missing)('an image runs with its bootloader in front, and without', () => {
  const BOOTLOADER_AND_STORAGE = 0x10000;
  const given = readFileSync(IMAGES.pico);
  const isDownload = given.subarray(0x4000, BOOTLOADER_AND_STORAGE).every((byte) => byte === 0xff);
  const image = join(scratchFolder(), 'other form.bin');
  writeFileSync(
    image,
    isDownload
      ? given.subarray(BOOTLOADER_AND_STORAGE)
      : Buffer.concat([Buffer.alloc(BOOTLOADER_AND_STORAGE, 0xff), given]),
  );
  expect(atTitle({ ...pico.on, image }).lit(0, 0)).toBe(true);
});

test('a file that is no image for the board is refused by name', () => {
  const image = join(scratchFolder(), 'photo.bin');
  writeFileSync(image, 'x'.repeat(100));
  expect(() => assembled({ ...pico.on, image })).toThrow('photo.bin: it is not Espruino for the Espruino Pico');
});
