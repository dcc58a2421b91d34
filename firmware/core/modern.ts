import { max, min } from '../math';
import { LINES_A_LEVEL, type RuleSet } from './rule-set';
import { MODERN_GRAVITY, TICKS_PER_MS } from './rules.baked';
import { MODERN_POSES } from './shapes.baked';

/** An instant soft drop goes the whole way in each step. */
const INSTANT_STEP_MS = 17;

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
  softDropMs: (gravity, factor) =>
    factor ? max(1, ((gravity * TICKS_PER_MS) / factor) | 0) / TICKS_PER_MS : min(gravity, INSTANT_STEP_MS),
  linesToFirstRise: () => LINES_A_LEVEL,
  entryDelayMs: undefined,
};
