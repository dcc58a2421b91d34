// The settings and the best results.
import { MODES, RULE_SETS } from '../core';
import { Alarm, clearAlarm, setAlarm } from '../drivers/clock';
import { changeSave, readSave, saveTrouble, writeSaves } from '../drivers/saves';
import { SETTINGS_KEY, tableKey } from '../formats/keys';
import { tableOf } from '../formats/results';
import { max } from '../math';
import { DEFAULT_SETTINGS, MENU_CHOICES } from './settings.baked';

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
  Count,
}

/** Long enough that stepping through a setting's values makes one write. */
const SAVE_DELAY_MS = 500;

/** A setting is the index of its choice. */
export const settings = new Uint8Array(Setting.Count);
let onTroubleChange: () => void;

/** A setting that is missing or impossible takes its default. */
export function loadSettings(): void {
  const saved = readSave(SETTINGS_KEY) || DEFAULT_SETTINGS;
  for (let at = 0; at < Setting.Count; at++)
    settings[at] = saved[at] < MENU_CHOICES[at] ? saved[at] : DEFAULT_SETTINGS[at];
}

export function whenSaveTroubleChanges(handler: () => void): void {
  onTroubleChange = handler;
}

export function saveNow(): void {
  const troubleBefore = saveTrouble;
  clearAlarm(Alarm.Save);
  writeSaves();
  if (saveTrouble !== troubleBefore) onTroubleChange();
}

/** Settings that this build does not know are kept. */
export function changeSetting(setting: Setting, choice: number): void {
  const saved = readSave(SETTINGS_KEY) || DEFAULT_SETTINGS;
  const bytes = new Uint8Array(max(saved.length, DEFAULT_SETTINGS.length));
  settings[setting] = choice;
  bytes.set(DEFAULT_SETTINGS);
  bytes.set(saved);
  bytes.set(settings);
  changeSave(SETTINGS_KEY, bytes);
  setAlarm(Alarm.Save, saveNow, SAVE_DELAY_MS);
}

export function chosenLevel(): number {
  return RULE_SETS[+settings[Setting.Rules]].firstLevel + settings[Setting.Level];
}

export function bestResults(rulesIndex: number, modeIndex: number): Int32Array {
  return tableOf(readSave(tableKey(rulesIndex, modeIndex)), MODES[+modeIndex].isRace);
}
