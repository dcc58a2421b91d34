// The firmware images that the emulators run. They belong to other projects, and are never part of this one.
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { BoardName } from '../../hardware/boards';

const cache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'brickfall');
const imagePath = (variable: string, name: string): string => process.env[variable] ?? join(cache, name);

export const BOOT_ROM = imagePath('RP2040_BOOTROM', 'rp2040-bootrom.bin');

const ESP32_FILES =
  'libqemu-xtensa.so esp32-v3-rom.bin esp32-v3-rom-app.bin bootloader.bin partitions_espruino.bin espruino_esp32.bin';

/** Espruino for each board. The ESP32's is a folder, which also has QEMU and the chip's ROM. */
export const IMAGES: Record<BoardName, string> = {
  pico: imagePath('ESPRUINO_PICO_IMAGE', 'espruino-pico.bin'),
  wifi: imagePath('ESPRUINO_WIFI_IMAGE', 'espruino-wifi.bin'),
  esp32: imagePath('ESPRUINO_ESP32_FOLDER', 'esp32'),
  rp2040: imagePath('ESPRUINO_IMAGE', 'espruino-rp2040.bin'),
};

const released = (name: string): string =>
  `Download espruino_2v29_${name}.bin from espruino.com/binaries, and save it there. `;
const HOW_TO_GET: Record<BoardName, string> = {
  pico: released('pico_1r3'),
  wifi: released('wifi'),
  esp32: '',
  rp2040: '',
};

/** Returns the reason why this board cannot be emulated on this computer, or undefined if it can. */
export function whyNoRig(board: BoardName): string | undefined {
  const image = IMAGES[board];
  const files = board === 'esp32' ? ESP32_FILES.split(' ').map((name) => join(image, name)) : [image];
  const missing = [...files, ...(board === 'rp2040' ? [BOOT_ROM] : [])].filter((path) => !existsSync(path));
  return missing.length
    ? `the ${board} emulator lacks ${missing.join(', ')}. ${HOW_TO_GET[board]}See docs/testing.md#the-emulators.`
    : undefined;
}
