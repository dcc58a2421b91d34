import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Bot } from '../../sim/bot/bot';
import { IMAGES } from '../../sim/rig/images';
import { assembled, atTitle, inPlay, rigOf, TITLE_MS } from '../support/handheld';
import { scratchFolder } from '../support/usb';

const [pico, wifi] = ['pico', 'wifi'].map(rigOf);

test.skipIf(wifi.missing)('the Espruino WiFi boots, plays and saves', () => {
  const handheld = inPlay(wifi.on);
  const bot = new Bot(handheld);
  while (bot.lines < 1 && bot.playPiece());
  handheld.tap('start', 35, 700);
  const { score } = handheld.status();
  handheld.powerCycle();
  handheld.run(TITLE_MS);
  handheld.tap('start');
  expect(handheld.status()).toMatchObject({ screen: 'play', lines: 1, score });
});

test.skipIf(pico.missing)('an image runs with its bootloader in front, and without', () => {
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
