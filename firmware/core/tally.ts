import { min } from '../math';
import { GameEvent, Mode, type Spin } from './names';
import { rules } from './rules';
import { FLOOR, HEIGHT } from './size.baked';
import { combo, setBackToBack, setCombo } from './streaks';
import { raise } from './timeline';
import { clearedRows } from './well';

export const SPRINT_LINES = 40;
export const ULTRA_MS = 120000;
export const DIG_ROWS = HEIGHT >> 1;
/** Keeps the score inside a 32-bit integer. */
const HIGHEST_SCORE = 999999999;

export let mode = Mode.Marathon;
export let startLevel = 0;
export let level = 0;
export let score = 0;
export let lines = 0;
/** In a race: the lines of Sprint, or the rows of garbage in Dig, that are still to clear. */
export let remaining = 0;

/** Sprint and Dig are won by time, the others by score. */
export function isRace(ofMode: Mode): number {
  return ofMode & 1;
}

export function resetTally(toMode: Mode, fromLevel: number, points: number, cleared: number, toGo: number): void {
  mode = toMode;
  startLevel = fromLevel;
  score = points;
  lines = cleared;
  remaining = toGo;
  level = rules.levelAfter(startLevel, lines);
}

export function addDropPoints(points: number): void {
  score += points;
}

/** Scores a lock that cleared lines or was a spin. `y` is the piece's top row. */
export function tallyLock(cleared: number, spin: Spin, y: number): void {
  const levelBefore = level;
  lines += cleared;
  level = rules.levelAfter(startLevel, lines);
  score += rules.lockPoints(cleared, spin, levelBefore, level);
  if (score > HIGHEST_SCORE) score = HIGHEST_SCORE;
  setCombo(cleared && combo + 1);
  if (cleared) setBackToBack(cleared === 4 || spin ? 1 : 0);
  raise(
    (cleared && GameEvent.Cleared) |
      (cleared & 4 && GameEvent.Quad) |
      (spin && GameEvent.TSpin) |
      (level > levelBefore ? GameEvent.LevelUp : 0),
  );
  if (remaining && cleared) countDown(cleared, y);
}

function countDown(cleared: number, y: number): void {
  const garbageTop = FLOOR - remaining;
  if (mode === Mode.Sprint) remaining -= min(remaining, cleared);
  else for (let bits = clearedRows; bits; bits >>= 1) if (y++ >= garbageTop) remaining -= bits & 1;
}
