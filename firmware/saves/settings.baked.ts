import { GLYPHS, wordFault } from '../art/glyphs';
import { RULE_SETS } from '../core';
import { inFlash, refuse } from '../tables';
import { SETTINGS, type SettingRow } from './settings';

/** The letters that were last given to a record are kept among the settings. */
export const FIRST_INITIAL = 10;
export const INITIALS = 3;
export const LETTERS = 26;
const MOST_BYTES = 64;
const MOST_MODES = 16;

const rows: SettingRow[] = Object.values(SETTINGS);
const isInitial = (byte: number): boolean => byte >= FIRST_INITIAL && byte < FIRST_INITIAL + INITIALS;
const rowAt = (byte: number): SettingRow | undefined => rows.find((row) => row.byte === byte);
const firstChoice = ({ choices, defaultChoice }: SettingRow): number => choices.indexOf(defaultChoice ?? choices[0]);

for (const row of rows) {
  const { byte, word, choices } = row;
  const free = [...Array(MOST_BYTES).keys()].filter(
    (each) => !isInitial(each) && [row, undefined].includes(rowAt(each)),
  );
  if (!free.includes(byte)) refuse(`the setting ${word} needs a byte of its own, such as ${free[0]}`, `'${word}'`);
  if (firstChoice(row) < 0 || choices.length > 255)
    refuse(`the setting ${word} needs 1 to 255 choices, with its default among them`, `'${word}'`);
  [word, ...choices.map(String)].forEach((label, at) => {
    if (wordFault(label)) refuse(`"${label}" ${wordFault(label)}`, label);
    if (at && choices.map(String).indexOf(label) < at - 1) refuse(`${word} has "${label}" twice`, label);
  });
}
if (SETTINGS.mode.choices.length > MOST_MODES)
  refuse(`the saves have room for ${MOST_MODES} modes`, SETTINGS.mode.choices.at(-1)!);

/** A setting is identified by the index of its byte in the saves. */
export type Setting = number;
export const Setting = Object.fromEntries(Object.entries(SETTINGS).map(([name, { byte }]) => [name, byte])) as Record<
  keyof typeof SETTINGS,
  Setting
>;

/** The settings are saved as a whole number of words. */
const bytes = [
  ...Array(4 * Math.ceil(Math.max(FIRST_INITIAL + INITIALS, ...rows.map(({ byte }) => byte + 1)) / 4)).keys(),
];
export const CHOICE_COUNTS = Uint8Array.from(
  bytes,
  (byte) => rowAt(byte)?.choices.length ?? (isInitial(byte) ? LETTERS : 0),
);
/** 255 means that nothing is chosen, so a setting that is added later will start at its default. */
export const DEFAULT_SETTINGS = Uint8Array.from(bytes, (byte) =>
  rowAt(byte) ? firstChoice(rowAt(byte)!) : isInitial(byte) ? 0 : 255,
);

const spelled = (name: string): string => name.toUpperCase().replace(/./g, (letter) => (GLYPHS[letter] ? letter : ' '));
export const settingAt = inFlash(
  bytes.map((byte) => {
    const { word = '', name = '', picture = 0, choices = [], choiceNames, isSorted } = rowAt(byte) ?? {};
    const order = isSorted && [...choices.keys()].sort((one, other) => Number(choices[one]) - Number(choices[other]));
    return { word, name: spelled(name), picture, choices, order, choiceNames: choiceNames?.map(spelled) };
  }),
);

/** Makes one list of settings for each rule set. */
const pagesOf = (offered: SettingRow[]): Setting[][] =>
  RULE_SETS.map(({ isModern }) => offered.filter((row) => isModern || !row.isModernOnly).map(({ byte }) => byte));
export const settingsInMenu = inFlash(pagesOf(rows));
export const settingsInPause = inFlash(pagesOf(rows.filter((row) => !row.isFixedInPlay)));
