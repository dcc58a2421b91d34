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
if (MODE_NAMES.length > MOST_MODES) {
  throw new Error(`the saves have room for ${MOST_MODES} modes, not ${MODE_NAMES.length}`);
}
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

/** As they are saved: whole words, with 255 for a setting that is yet to come. */
const defaults = items.slice(0, -2).map(({ atFirst = 0 }) => atFirst);
export const DEFAULT_SETTINGS = Uint8Array.from({ length: (defaults.length + 3) & ~3 }, (_, at) => defaults[at] ?? 255);
