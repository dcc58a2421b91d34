// The firmware images that the emulators run. They belong to other projects, and are never part of this one.
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { BoardName } from '../../hardware/boards';

const cache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'brickfall');
const imagePath = (variable: string, name: string): string => process.env[variable] ?? join(cache, name);

export const BOOT_ROM = imagePath('RP2040_BOOTROM', 'rp2040-bootrom.bin');

/** Espruino for each board that can be emulated. */
export const IMAGES: Partial<Record<BoardName, string>> = {
  pico: imagePath('ESPRUINO_PICO_IMAGE', 'espruino-pico.bin'),
  wifi: imagePath('ESPRUINO_WIFI_IMAGE', 'espruino-wifi.bin'),
  rp2040: imagePath('ESPRUINO_IMAGE', 'espruino-rp2040.bin'),
};

/** Returns the reason why this board cannot be emulated on this computer, or undefined if it can. */
export function whyNoRig(board: BoardName): string | undefined {
  const image = IMAGES[board];
  if (!image) return `there is no emulator of the ${board}`;
  const missing = [image, ...(board === 'rp2040' ? [BOOT_ROM] : [])].filter((path) => !existsSync(path));
  return missing.length ? `the ${board} rig lacks ${missing.join(' and ')}; see docs/testing.md` : undefined;
}
