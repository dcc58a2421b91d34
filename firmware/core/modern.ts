import { max, min } from '../math';
import type { RuleSet } from './rule-set';
import { MODERN_GRAVITY, TICKS_PER_MS } from './rules.baked';
import { MODERN_POSES } from './shapes.baked';

export const MODERN: RuleSet = {
  firstPose: MODERN_POSES,
  firstLevel: 1,
  dealsBags: true,
  hasAssists: true,
  hasBonuses: true,
  lockDelayMs: 500,
  hardDropPoints: 2,
  blockedRepeatMs: 0,
  chooseHandling: (preferred) => preferred,
  gravityMs: (level) => MODERN_GRAVITY[min(level, 20) - 1] / TICKS_PER_MS,
  softDropMs: (gravity, factor) => max(1, ((gravity * TICKS_PER_MS) / factor) | 0) / TICKS_PER_MS,
  levelAfter: (startLevel, lines) => startLevel + ((lines / 10) | 0),
  entryDelayMs: undefined,
};
