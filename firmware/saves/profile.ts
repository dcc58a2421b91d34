// The player's saves, and the settings among them.
import { RULE_SETS, type Options } from '../core';
import { Alarm, clearAlarm, setAlarm } from '../drivers/clock';
import { SETTINGS_KEY } from '../formats/keys';
import { max } from '../math';
import type { Flash } from './log';
import { changeSave, openSaves, readSave, writeSaves, type Saves } from './saves';
import { CHOICE_COUNTS, DEFAULT_SETTINGS, FIRST_INITIAL, Setting, settingAt } from './settings.baked';

export interface Profile {
  saves: Saves;
  /** The index of the current choice of each setting. */
  settings: Uint8Array;
  /** Called when a write has found the bank full, once the press that led to it is over. It must compact the saves. */
  onBankFull?: (setting?: Setting) => void;
}

/** There is one table of best results for each pair of rule set and mode. */
export type ScoreTableId = Pick<Options, 'rulesIndex' | 'modeIndex'>;

/** Long enough that stepping through a setting's values makes one write. */
const SAVE_DELAY_MS = 500;
const AAA = 0x414141;

/** A setting that is missing or impossible takes its default. */
export function openProfile(flash: Flash): Profile {
  const saves = openSaves(flash);
  const saved = readSave(saves, SETTINGS_KEY) || DEFAULT_SETTINGS;
  const settings = new Uint8Array(DEFAULT_SETTINGS);
  for (let at = 0; at < settings.length && at < saved.length; at++)
    if (saved[at] < CHOICE_COUNTS[at]) settings[at] = saved[at];
  return { saves, settings };
}

/** `setting` is the one that the player is changing, if any. */
export function saveNow(profile: Profile, setting?: Setting): void {
  clearAlarm(Alarm.Save);
  if (!writeSaves(profile.saves)) setAlarm(Alarm.Save, () => profile.onBankFull!(setting), 0);
}

/** Settings that this build does not know are kept. */
export function changeSetting(profile: Profile, setting: Setting, choice: number): void {
  const saved = readSave(profile.saves, SETTINGS_KEY) || DEFAULT_SETTINGS;
  const bytes = new Uint8Array(max(saved.length, DEFAULT_SETTINGS.length));
  bytes.set(DEFAULT_SETTINGS);
  bytes.set(saved);
  bytes[setting] = profile.settings[setting] = choice;
  changeSave(profile.saves, SETTINGS_KEY, [bytes]);
  setAlarm(Alarm.Save, () => saveNow(profile, setting), SAVE_DELAY_MS);
}

/** Returns the number with which the setting's current choice begins, or 0 if there is none. */
export function valueOfSetting(profile: Profile, setting: Setting): number {
  return parseInt('' + settingAt(setting).choices[profile.settings[setting]], 10) || 0;
}

export function chosenTable({ settings }: Profile): ScoreTableId {
  return { rulesIndex: settings[Setting.rules], modeIndex: settings[Setting.mode] };
}

export function chosenLevel({ settings }: Profile): number {
  return RULE_SETS[settings[Setting.rules]].firstLevel + settings[Setting.level];
}

/** Returns the three initials as character codes, with the first in the lowest byte. */
export function lastInitials({ settings }: Profile): number {
  return AAA + settings[FIRST_INITIAL] + (settings[FIRST_INITIAL + 1] << 8) + (settings[FIRST_INITIAL + 2] << 16);
}
