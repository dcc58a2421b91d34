import { modeAt, MODE_WORDS, type Mode } from '../core';
import { GLYPHS } from './glyphs';
import { IS_ROOMY } from './page.baked';
import { Picture } from './picture-names';

/** Saves know a choice by its place, so instant, which is 0, comes last. */
const repeatDelays = [83, 100, 133, 167, 200, 250];
const repeatRates = [17, 25, 33, 50, 67, 100, 0];
const softDropFactors = [5, 10, 20, 40, 0];
export const LETTERS = 26;
const WIDEST_WORD = 16;

/** A row for each of the three, as long as the longest. */
export const HANDLING_CHOICES = repeatRates.length;
export const HANDLING_VALUES = Uint8Array.from(
  [repeatDelays, repeatRates, softDropFactors].flatMap((values) => repeatRates.map((_, at) => values[at] ?? 0)),
);

const MODES = MODE_WORDS.map((_, place) => modeAt(place));
const MOST_MODES = 16;
if (MODES.length > MOST_MODES) throw new Error(`the saves have room for ${MOST_MODES} modes, not ${MODES.length}`);
MODE_WORDS.forEach((word, place) => {
  const width = [...word].reduce((sum, letter) => sum + GLYPHS[letter]?.[0].length + 1, -1);
  if (width > 0 && width <= WIDEST_WORD && MODE_WORDS.indexOf(word) === place) return;
  throw new Error(`the mode "${word}" needs a word of its own, of up to four of: ${Object.keys(GLYPHS).join('')}`);
});

function pictureOf({ goalGarbage, goalLines, isRace, limitMs, emptiesWell }: Mode): Picture {
  if (goalGarbage) return Picture.Spade;
  if (goalLines) return isRace ? Picture.Stopwatch : Picture.Flag;
  return limitMs ? Picture.Hourglass : emptiesWell ? Picture.Smile : Picture.Endless;
}
export const MODE_PICTURES = Uint8Array.from(MODES, pictureOf);

const modeTexts = MODES.map(({ goalLines, limitMs }, place) => {
  const seconds = Math.round(limitMs / 1000);
  const time =
    seconds < 600
      ? `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`
      : seconds < 6000
        ? `${Math.round(seconds / 60)}M`
        : `${Math.round(seconds / 3600)}H`;
  return MODE_WORDS[place] + (goalLines ? `/${goalLines}` : limitMs ? `/${time}` : '');
});

/** In the order of `Setting`. A number of choices stands for values that the page works out. */
const items: { picture: Picture; word: string; choices: (string | number)[] | number; atFirst?: number }[] = [
  { picture: Picture.Endless, word: IS_ROOMY ? 'MODE' : '', choices: modeTexts },
  { picture: Picture.Book, word: 'RULE', choices: ['NEW', 'OLD'] },
  { picture: Picture.Stairs, word: 'LVL', choices: 20 },
  { picture: Picture.Sun, word: 'GLOW', choices: 16, atFirst: 2 },
  { picture: Picture.Speaker, word: 'BEEP', choices: ['OFF', 'ON'], atFirst: 1 },
  { picture: Picture.Notes, word: 'TUNE', choices: ['OFF', 'ON'] },
  { picture: Picture.Ghost, word: 'AIM', choices: ['OFF', 'ON'], atFirst: 1 },
  { picture: Picture.Delay, word: 'DAS', choices: repeatDelays, atFirst: repeatDelays.indexOf(167) },
  {
    picture: Picture.Repeat,
    word: 'ARR',
    choices: repeatRates.map((ms) => ms || 'INST'),
    atFirst: repeatRates.indexOf(33),
  },
  {
    picture: Picture.Down,
    word: 'SOFT',
    choices: softDropFactors.map((factor) => (factor ? `${factor}X` : 'INST')),
    atFirst: softDropFactors.indexOf(20),
  },
];
const initials = [0, 1, 2].map(() => ({ choices: LETTERS, atFirst: 0 }));
const saved = [...items, ...initials];

/** Each page's word and then its labels, parted by commas, and the pages by semicolons. */
export const SETTING_LABELS = items
  .map(({ word, choices }) => [word && `${word}/`, ...(Array.isArray(choices) ? choices : [])].join())
  .join(';');
export const SETTING_PICTURES = Uint8Array.from(items, ({ picture }) => picture);
export const SETTING_CHOICES = Uint8Array.from(saved, ({ choices }) =>
  Array.isArray(choices) ? choices.length : choices,
);

/** As they are saved: whole words, with 255 for a setting that is yet to come. */
const defaults = saved.map(({ atFirst = 0 }) => atFirst);
export const DEFAULT_SETTINGS = Uint8Array.from({ length: (defaults.length + 3) & ~3 }, (_, at) => defaults[at] ?? 255);
export const MODE_WORD_LIST = MODE_WORDS.join();
