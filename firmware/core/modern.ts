import { max, min } from '../math';
import type { RuleSet } from './rule-set';
import { MODERN_GRAVITY, MODERN_POINTS, PERFECT_CLEAR_POINTS, TICKS_PER_MS } from './rules.baked';
import { MODERN_POSES } from './shapes.baked';
import { FLOOR, TOP } from './size.baked';
import { stackTop } from './well';

/** Clears in a row, so far. */
export let combo = 0;
/** 1 if the last clear was four lines or a T-spin. */
export let backToBack = 0;

export function setStreaks(clears: number, difficult: number): void {
  combo = clears;
  backToBack = difficult;
}

export const MODERN: RuleSet = {
  firstPose: MODERN_POSES,
  firstLevel: 1,
  dealsBags: true,
  assists: true,
  lockDelayMs: 500,
  hardDropPoints: 2,
  blockedRepeatMs: 0,
  handling: (preferred) => preferred,
  gravityMs: (level) => MODERN_GRAVITY[min(level, 20) - 1] / TICKS_PER_MS,
  softDropMs: (gravity, factor) => max(1, ((gravity * TICKS_PER_MS) / factor) | 0) / TICKS_PER_MS,
  level: (startLevel, lines) => startLevel + ((lines / 10) | 0),
  entryRow: (height) => TOP - height,
  entryDelayMs: () => 0,
  points(cleared, spin, level) {
    let points = 100 * MODERN_POINTS[5 * spin + cleared];
    if (cleared) {
      const difficult = cleared === 4 || spin ? 1 : 0;
      const continuesRun = difficult & backToBack;
      if (continuesRun) points += points >> 1;
      points += 50 * combo;
      if (stackTop === FLOOR) points += 100 * PERFECT_CLEAR_POINTS[cleared === 4 ? 4 + continuesRun : cleared];
      setStreaks(combo + 1, difficult);
    } else {
      combo = 0;
    }
    return points * level;
  },
};
