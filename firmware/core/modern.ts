import { max, min } from '../math';
import type { RuleSet } from './rule-set';
import { MODERN_GRAVITY, MODERN_POINTS, PERFECT_CLEAR_POINTS, TICKS_PER_MS } from './rules.baked';
import { MODERN_POSES } from './shapes.baked';
import { FLOOR } from './size.baked';
import { backToBack, combo } from './streaks';
import { stackTop } from './well';

export const MODERN: RuleSet = {
  firstPose: MODERN_POSES,
  firstLevel: 1,
  dealsBags: true,
  hasAssists: true,
  lockDelayMs: 500,
  hardDropPoints: 2,
  blockedRepeatMs: 0,
  chooseHandling: (preferred) => preferred,
  gravityMs: (level) => MODERN_GRAVITY[min(level, 20) - 1] / TICKS_PER_MS,
  softDropMs: (gravity, factor) => max(1, ((gravity * TICKS_PER_MS) / factor) | 0) / TICKS_PER_MS,
  levelAfter: (startLevel, lines) => startLevel + ((lines / 10) | 0),
  lockPoints(cleared, spin, level) {
    let points = MODERN_POINTS[5 * spin + cleared];
    if (cleared) {
      if (backToBack && (cleared === 4 || spin)) points += points >> 1;
      points += 50 * combo;
      if (stackTop === FLOOR) points += PERFECT_CLEAR_POINTS[cleared === 4 && backToBack ? 5 : cleared];
    }
    return points * level;
  },
};
