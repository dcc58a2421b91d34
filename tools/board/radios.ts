// An ESP32 comes with an open access point, a telnet console on it, and Bluetooth. They take most of its memory.
import { z } from 'zod';
import type { BoardName } from '../../hardware/boards';
import type { Link } from './link';

const RADIOS = ['Wifi', 'BLE'] as const;
type Radio = (typeof RADIOS)[number];

export const RADIOS_NOTE =
  "Switched off the ESP32's WiFi, with its access point and telnet console, and its Bluetooth. To undo that, type " +
  'ESP32.enableWifi(true) and ESP32.enableBLE(true) in the Espruino IDE; each erases the game, but not the saves.';

export async function radiosOn(link: Link, board: BoardName): Promise<Radio[]> {
  if (board !== 'esp32') return [];
  const state = await link.ask(z.record(z.string(), z.unknown()), 'ESP32.getState()');
  return RADIOS.filter((radio) => state[radio]);
}

/** Each one erases the boot code and restarts the board. */
export async function switchOff(link: Link, radios: Radio[]): Promise<void> {
  for (const radio of radios) await link.reboot(`ESP32.enable${radio}(false)`);
  const [stillOn] = await radiosOn(link, 'esp32');
  if (stillOn) throw new Error(`the ESP32 did not switch its ${stillOn} off. Plug it in again and try once more.`);
}
