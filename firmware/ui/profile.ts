// The settings and the best results.
import { modeAt, RULE_SETS } from '../core';
import { Alarm, clearAlarm, setAlarm } from '../drivers/clock';
import { openFlash } from '../drivers/flash';
import { SETTINGS_KEY, tableKey } from '../formats/keys';
import { tableOf } from '../formats/results';
import { max } from '../math';
import { changeSave, openSaves, readSave, writeSaves } from '../saves/saves';
import { redraw } from './screen';
import { DEFAULT_SETTINGS, HANDLING_CHOICES, HANDLING_VALUES, SETTING_CHOICES } from './settings.baked';

export const enum Setting {
  Mode,
  Rules,
  Level,
  Brightness,
  Sound,
  Music,
  Ghost,
  RepeatDelay,
  RepeatRate,
  SoftDrop,
  /** The first of the letters that were last given to a record. */
  Initials,
  Count = Initials + 3,
}

export const INITIALS = Setting.Count - Setting.Initials;
const AAA = 0x414141;

/** Long enough that stepping through a setting's values makes one write. */
const SAVE_DELAY_MS = 500;

export const saves = openSaves(openFlash());

/** A setting is the index of its choice. */
export const settings = new Uint8Array(Setting.Count);

/** A setting that is missing or impossible takes its default. */
export function loadSettings(): void {
  const saved = readSave(saves, SETTINGS_KEY) || DEFAULT_SETTINGS;
  for (let at = 0; at < Setting.Count; at++)
    settings[at] = saved[at] < SETTING_CHOICES[at] ? saved[at] : DEFAULT_SETTINGS[at];
}

export function saveNow(): void {
  const troubleBefore = saves.trouble;
  clearAlarm(Alarm.Save);
  writeSaves(saves);
  if (saves.trouble !== troubleBefore) redraw();
}

/** Settings that this build does not know are kept. */
export function changeSetting(setting: Setting, choice: number): void {
  const saved = readSave(saves, SETTINGS_KEY) || DEFAULT_SETTINGS;
  const bytes = new Uint8Array(max(saved.length, DEFAULT_SETTINGS.length));
  settings[setting] = choice;
  bytes.set(DEFAULT_SETTINGS);
  bytes.set(saved);
  bytes.set(settings);
  changeSave(saves, SETTINGS_KEY, bytes);
  setAlarm(Alarm.Save, saveNow, SAVE_DELAY_MS);
}

export function chosenLevel(): number {
  return RULE_SETS[+settings[Setting.Rules]].firstLevel + settings[Setting.Level];
}

/** The value of the repeat delay, the repeat rate or the soft drop. */
export function chosenHandling(setting: Setting): number {
  return HANDLING_VALUES[HANDLING_CHOICES * (setting - Setting.RepeatDelay) + settings[setting]];
}

/** As character codes, the first one lowest. */
export function lastInitials(): number {
  return (
    AAA + settings[Setting.Initials] + (settings[Setting.Initials + 1] << 8) + (settings[Setting.Initials + 2] << 16)
  );
}

export function bestResults(rulesIndex: number, modeIndex: number): Int32Array {
  return tableOf(readSave(saves, tableKey(rulesIndex, modeIndex)), modeAt(modeIndex).isRace);
}
