// An ESP32 boots with an open access point, a telnet console on it, and a console over Bluetooth.
// These calls last until the next reset. `ESP32.enableWifi(false)` would last for good, in a loop of restarts.
import { HAS_RADIOS } from './board.baked';

/** Espruino starts the access point after the boot code has run, and Bluetooth some time later still. */
const RADIOS_UP_MS = 1500;

function attempt(stop: () => void): void {
  try {
    stop();
  } catch {
    // A build of Espruino may lack any of the three, and the game needs none.
  }
}

export function stopRadiosSoon(): void {
  if (!HAS_RADIOS) return;
  setTimeout(() => {
    attempt(() => require('TelnetServer').setOptions({ mode: 'off' }));
    attempt(() => require('Wifi').stopAP());
    attempt(() => NRF.sleep());
  }, RADIOS_UP_MS);
}
