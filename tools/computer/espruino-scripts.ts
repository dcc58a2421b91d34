// The scripts of EspruinoTools that are used, as text. tools/page has the same for a browser.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const textOf = (script: string): string =>
  readFileSync(createRequire(import.meta.url).resolve(`espruino/${script}`), 'utf8');

export const [root, utils, serial, pretokeniser] = [
  'espruino.js',
  'core/utils.js',
  'core/serial.js',
  'plugins/pretokenise.js',
].map(textOf);
