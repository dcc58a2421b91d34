// What the handheld remembers, laid out over the saved bytes. The layout is part of the format: see docs/saves.md.
import { MODES, RULE_SETS, type Options } from '../core';
import { Alarm, clearAlarm, setAlarm } from '../drivers/clock';
import { loadSaves, markChanged, saveTrouble, writeSaves } from '../drivers/saves';
import { WELL_HEIGHT, WELL_WIDTH } from './layout.baked';
import { DEFAULT_SETTINGS, MODE_COUNT, REPEAT_DELAYS_MS, REPEAT_RATES_MS, SOFT_DROP_FACTORS } from './settings.baked';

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
}

const RESULTS_KEPT = 5;
const TABLE_BYTES = 4 * RESULTS_KEPT;
/** The results of the first modes come before the paused game, and those of any others after it. */
const FIRST_MODES = 4;
const RESULTS_AT = 12;
const MORE_RESULTS_AT = 272;
/** Long enough that stepping through a setting's values makes one write. */
const SAVE_DELAY_MS = 500;

export const saved = new Uint8Array(
  MORE_RESULTS_AT + (MODE_COUNT > FIRST_MODES ? 2 * TABLE_BYTES * (MODE_COUNT - FIRST_MODES) : 0),
);
/** A setting is the index of its choice. */
export const settings = saved;
let onTroubleChange: () => void;

export function loadProfile(): void {
  saved.set(DEFAULT_SETTINGS);
  loadSaves(saved);
  if (settings[Setting.Mode] >= MODE_COUNT) settings[Setting.Mode] = 0;
}

export function whenSaveTroubleChanges(handler: () => void): void {
  onTroubleChange = handler;
}

export function saveSoon(from: number, end: number): void {
  markChanged(from, end);
  setAlarm(Alarm.Save, saveNow, SAVE_DELAY_MS);
}

export function saveNow(): void {
  const troubleBefore = saveTrouble;
  clearAlarm(Alarm.Save);
  writeSaves();
  if (saveTrouble !== troubleBefore) onTroubleChange();
}

export function changeSetting(setting: Setting, choice: number): void {
  settings[setting] = choice;
  saveSoon(0, RESULTS_AT);
}

export function optionsFor(rulesIndex: number, modeIndex: number, startLevel: number): Options {
  const handling = {
    repeatDelayMs: REPEAT_DELAYS_MS[settings[Setting.RepeatDelay]],
    repeatMs: REPEAT_RATES_MS[settings[Setting.RepeatRate]],
    softDropFactor: SOFT_DROP_FACTORS[settings[Setting.SoftDrop]],
  };
  return { rulesIndex, modeIndex, startLevel, handling, wellWidth: WELL_WIDTH, wellHeight: WELL_HEIGHT };
}

export function chosenOptions(): Options {
  const rulesIndex = settings[Setting.Rules];
  return optionsFor(rulesIndex, settings[Setting.Mode], RULE_SETS[+rulesIndex].firstLevel + settings[Setting.Level]);
}

/** Scores, or times in ms for a race, the best first. 0 is an empty place. */
export function bestResults(options: Options): Int32Array {
  const { rulesIndex, modeIndex } = options;
  const at =
    modeIndex < FIRST_MODES
      ? RESULTS_AT + TABLE_BYTES * (FIRST_MODES * rulesIndex + modeIndex)
      : MORE_RESULTS_AT + TABLE_BYTES * (2 * (modeIndex - FIRST_MODES) + rulesIndex);
  return new Int32Array(saved.buffer, at, RESULTS_KEPT);
}

/** Returns the result's rank from 1, or 0 if it is not among the best. */
export function recordResult(options: Options, result: number): number {
  const best = bestResults(options);
  const { isRace } = MODES[+options.modeIndex];
  let place = RESULTS_KEPT;
  while (result && place && (!best[place - 1] || (isRace ? result < best[place - 1] : result > best[place - 1]))) {
    if (place < RESULTS_KEPT) best[place] = best[place - 1];
    best[--place] = result;
  }
  if (place === RESULTS_KEPT) return 0;
  saveSoon(best.byteOffset, best.byteOffset + TABLE_BYTES);
  return place + 1;
}
