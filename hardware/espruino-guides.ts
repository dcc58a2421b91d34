// How to put Espruino on each board, following Espruino's own docs. The install page and wiring.md both show this.
import type { BoardName } from './boards';

export interface Guide {
  steps: string[];
  /** Espruino's own instructions. */
  link: string;
}

const OFFICIAL: Guide = {
  steps: [
    'The board is sold with Espruino on it, but that may be old.',
    'An update erases the game, the saves and the wiring. Back the saves up first: the next install offers them back.',
    'Plug it in, and open the Espruino Web IDE at espruino.com/ide.',
    'Choose Settings, Flasher and Flash Firmware, and follow what it says.',
    'Close the IDE, which holds the port.',
  ],
  link: 'https://www.espruino.com/Firmware+Update#stm32',
};

export const ESPRUINO_GUIDES: Record<BoardName, Guide> = {
  pico: OFFICIAL,
  wifi: OFFICIAL,
  esp32: {
    steps: [
      'The board is sold without Espruino. If no port appears, install the driver of its USB chip.',
      'An update can erase the game, the saves and the wiring. If the game is on it, back the saves up first.',
      "In Chrome or Edge, open Espruino's flasher at espruino.com/Espressif+Flash, and flash the ESP32 build.",
      'Some boards need their flash button held as that begins. If it fails, the instructions have a way with esptool.',
      'Close that page, which holds the port.',
    ],
    link: 'https://www.espruino.com/ESP32#firmware-updates',
  },
  rp2040: {
    steps: [
      "There is no download: the port is only in Espruino's source, so you have to compile it, for the board RP2040_PICO.",
      'An update can erase the game, the saves and the wiring. If the game is on it, back the saves up first.',
      'Plug the board in with BOOTSEL held, and copy the .uf2 file to the drive that appears.',
    ],
    link: 'https://github.com/espruino/Espruino/blob/master/README_Building.md',
  },
};
