import { MODE_NAMES } from '../core';
import { GLYPHS } from './glyphs';

const repeatDelays = [83, 100, 133, 167, 200, 250];
const repeatRates = [17, 25, 33, 50, 67, 100];
const softDropFactors = [5, 10, 20, 40];

export const REPEAT_DELAYS_MS = Uint8Array.from(repeatDelays);
export const REPEAT_RATES_MS = Uint8Array.from(repeatRates);
export const SOFT_DROP_FACTORS = Uint8Array.from(softDropFactors);

/** In the order of `Setting`. A number of choices stands for values that the menu works out. */
const items: { name: string; choices: (string | number)[] | number; atFirst?: number }[] = [
  { name: 'MODE', choices: MODE_NAMES },
  { name: 'RULES', choices: ['MODERN', 'CLASSIC'] },
  { name: 'LEVEL', choices: 20 },
  { name: 'LIGHT', choices: 16, atFirst: 2 },
  { name: 'SOUND', choices: ['OFF', 'ON'], atFirst: 1 },
  { name: 'MUSIC', choices: ['OFF', 'ON'] },
  { name: 'GHOST', choices: ['OFF', 'ON'], atFirst: 1 },
  { name: 'DELAY', choices: repeatDelays, atFirst: repeatDelays.indexOf(167) },
  { name: 'RATE', choices: repeatRates, atFirst: repeatRates.indexOf(33) },
  { name: 'SOFT', choices: softDropFactors.map((factor) => `${factor}X`), atFirst: softDropFactors.indexOf(20) },
  { name: 'BEST', choices: 5 },
  { name: 'EXIT', choices: ['A'] },
];

const MOST_MODES = 16;
export const MODE_COUNT = MODE_NAMES.length;
if (MODE_COUNT > MOST_MODES) throw new Error(`the saves have room for ${MOST_MODES} modes, not ${MODE_COUNT}`);
for (const name of MODE_NAMES) {
  if (!name || [...name].some((letter) => !GLYPHS[letter])) {
    throw new Error(`the mode "${name}" needs a name in the font's characters: ${Object.keys(GLYPHS).join('')}`);
  }
}

/** Each item's name and then its labels, parted by commas, and the items by semicolons. */
export const MENU_LABELS = items
  .map(({ name, choices }) => [name, ...(Array.isArray(choices) ? choices : [])].join())
  .join(';');
export const MENU_CHOICES = Uint8Array.from(items, ({ choices }) =>
  Array.isArray(choices) ? choices.length : choices,
);
export const MENU_ITEMS = items.length;
export const DEFAULT_SETTINGS = Uint8Array.from(items, ({ atFirst = 0 }) => atFirst);
