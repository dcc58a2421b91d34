// The rig's two images belong to other projects, and are never part of this one.
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

const cache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'brickfall');

export const ESPRUINO_IMAGE = process.env.ESPRUINO_IMAGE ?? join(cache, 'espruino-rp2040.bin');
export const BOOT_ROM = process.env.RP2040_BOOTROM ?? join(cache, 'rp2040-bootrom.bin');

/** Why the rig cannot run here, if it cannot. */
export function whyNoRig(): string | undefined {
  const missing = [ESPRUINO_IMAGE, BOOT_ROM].filter((path) => !existsSync(path));
  return missing.length ? `the rig lacks ${missing.join(' and ')}; see docs/testing.md` : undefined;
}
