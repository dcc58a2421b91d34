// When a board does not answer, what it has printed often says why. An ESP32's boot ROM is the most talkative.
import { printable } from '../stored/text';

const REINSTALL = 'Erase it with "esptool erase_flash", and install Espruino: see wiring.md#espruino.';

const CAUSES: [sign: RegExp, explanation: string][] = [
  [
    /Brownout detector was triggered/,
    'this ESP32 keeps restarting because its supply is too weak (it prints "Brownout detector was triggered"). Use a ' +
      'shorter cable, or a port on the computer itself, and unplug the LED matrix to see whether that is the cause.',
  ],
  [
    /Guru Meditation[^]*Guru Meditation/,
    'this ESP32 restarts for ever, as it does once its WiFi has been switched off. Only "esptool erase_flash" and ' +
      'a new Espruino end that: see wiring.md#an-esp32-that-restarts-for-ever.',
  ],
  [
    /waiting for download(?![^]*rst:)/,
    'this ESP32 is in download mode. Let go of its BOOT button, make sure that nothing is wired to GPIO0, and press EN.',
  ],
  [/invalid header|flash read err/, 'this ESP32 has no program at all. Install Espruino: see wiring.md#espruino.'],
];

/** The lines that the boot ROM, ESP-IDF and Espruino print as an ESP32 starts. */
const BOOT_LINE =
  /^(ets |rst:|configsip|clk_drv|mode:|load:|ho \d|entry |[EWI] \(\d+\)|WARNING: |Loading |Task watchdog|>?$)/;

/** Returns the cause and its cure, or undefined if the output gives no hint. */
export function explainSilence(output: string): string | undefined {
  const known = CAUSES.find(([sign]) => sign.test(output));
  if (known) return known[1];
  // eslint-disable-next-line no-control-regex
  const lines = output.replace(/\x1b\[[\d;]*\w/g, '').split(/[\r\n]+/);
  const hasBooted = lines.some((line) => line.startsWith('entry 0x'));
  const foreign = lines.findLast((line) => !BOOT_LINE.test(line) && /^[ -~]*[a-z]{3}[ -~]*$/i.test(line));
  if (/MicroPython|CircuitPython|>>> /.test(output) || (hasBooted && foreign)) {
    const quoted = printable((foreign ?? '').slice(0, 60));
    return `the board runs another firmware than Espruino (it prints "${quoted}"). Install Espruino: see wiring.md#espruino.`;
  }
  if (hasBooted)
    return `this ESP32 starts, and then its program hangs. No button or key can break into that. ${REINSTALL}`;
}
