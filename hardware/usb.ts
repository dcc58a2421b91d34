// How the boards look from the other end of their USB cable.
import type { BoardName } from './boards';

/** The ESP32's console needs this; USB consoles ignore it. */
export const BAUD_RATE = 115200;
/** Windows opens a port with DTR on and RTS off, which holds an ESP32's IO0 low: a reset would enter download mode. */
export const CONSOLE_SIGNALS = { dtr: true, rts: true };

/** With the likeliest board: ST for Espruino's own, Raspberry Pi, pid.codes, Espressif, and the makers of serial chips. */
export const USB_VENDORS: Record<number, BoardName> = {
  0x0483: 'pico',
  0x2e8a: 'rp2040',
  0x1209: 'rp2040',
  0x303a: 'esp32',
  0x10c4: 'esp32',
  0x1a86: 'esp32',
  0x0403: 'esp32',
};
