// What the handheld remembers, laid out over the saved bytes. The layout is part of the format: see docs/saves.md.
import type { Mode } from '../core/names';
import type { Handling } from '../core/rule-set';
import { captureGame, fitsWell, restoreGame } from '../core/snapshot';
import { isRace } from '../core/tally';
import { Alarm, clearAlarm, setAlarm } from '../drivers/clock';
import {
  loadSaves,
  markChanged,
  saved,
  SAVED_BYTES,
  savedFlag,
  saveTrouble,
  setSavedFlag,
  writeSaves,
} from '../drivers/saves';
import { DEFAULT_SETTINGS, REPEAT_DELAYS_MS, REPEAT_RATES_MS, SOFT_DROP_FACTORS } from './settings.baked';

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
const RESULTS_AT = 12;
const GAME_AT = 172;
/** Long enough that stepping through a setting's values makes one write. */
const SAVE_DELAY_MS = 500;

/** A setting is the index of its choice. */
export const settings = saved;
let onTroubleChange: () => void;

const gameSmall = new Uint8Array(saved.buffer, GAME_AT, 20);
const gameLarge = new Int32Array(saved.buffer, GAME_AT + 20, 8);
const gameStack = new Uint16Array(saved.buffer, GAME_AT + 52, 24);

export function loadProfile(): void {
  saved.set(DEFAULT_SETTINGS);
  loadSaves();
}

export function whenSaveTroubleChanges(handler: () => void): void {
  onTroubleChange = handler;
}

function saveSoon(from: number, end: number): void {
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

export function preferredHandling(): Handling {
  return {
    repeatDelayMs: REPEAT_DELAYS_MS[settings[Setting.RepeatDelay]],
    repeatMs: REPEAT_RATES_MS[settings[Setting.RepeatRate]],
    softDropFactor: SOFT_DROP_FACTORS[settings[Setting.SoftDrop]],
  };
}

/** Scores, or times in ms for a race, the best first. 0 is an empty place. */
export function bestResults(rulesIndex: number, mode: Mode): Int32Array {
  return new Int32Array(saved.buffer, RESULTS_AT + 4 * RESULTS_KEPT * (4 * rulesIndex + mode), RESULTS_KEPT);
}

/** Returns the result's rank from 1, or 0 if it is not among the best. */
export function recordResult(rulesIndex: number, mode: Mode, result: number): number {
  const best = bestResults(rulesIndex, mode);
  let place = RESULTS_KEPT;
  while (
    result &&
    place &&
    (!best[place - 1] || (isRace(mode) ? result < best[place - 1] : result > best[place - 1]))
  ) {
    if (place < RESULTS_KEPT) best[place] = best[place - 1];
    best[--place] = result;
  }
  if (place === RESULTS_KEPT) return 0;
  saveSoon(best.byteOffset, best.byteOffset + 4 * RESULTS_KEPT);
  return place + 1;
}

export function hasPausedGame(): boolean {
  return savedFlag > 0 && fitsWell(gameSmall);
}

export function keepPausedGame(): void {
  captureGame(gameSmall, gameLarge, gameStack);
  setSavedFlag(1);
  saveSoon(GAME_AT, SAVED_BYTES);
}

export function loadPausedGame(): void {
  restoreGame(gameSmall, gameLarge, gameStack, preferredHandling());
}

export function dropPausedGame(): void {
  if (!hasPausedGame()) return;
  setSavedFlag(0);
  saveSoon(GAME_AT - 4, GAME_AT);
}
