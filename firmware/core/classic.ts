import { max, min } from '../math';
import type { RuleSet } from './rule-set';
import { CLASSIC_GRAVITY, FRAME_TICKS, TICKS_PER_MS } from './rules.baked';
import { CLASSIC_POSES } from './shapes.baked';

const FRAME_MS = FRAME_TICKS / TICKS_PER_MS;

export const CLASSIC: RuleSet = {
  firstPose: CLASSIC_POSES,
  firstLevel: 0,
  dealsBags: false,
  hasAssists: false,
  hasBonuses: false,
  lockDelayMs: 0,
  hardDropPoints: 1,
  blockedRepeatMs: FRAME_MS,
  chooseHandling: () => ({ repeatDelayMs: 16 * FRAME_MS, repeatMs: 6 * FRAME_MS, softDropFactor: 1 }),
  gravityMs: (level) => CLASSIC_GRAVITY[min(level, 29)] * FRAME_MS,
  softDropMs: (gravity) => min(gravity, 2 * FRAME_MS),
  linesToFirstRise: (startLevel) => min(10 * startLevel + 10, max(100, 10 * startLevel - 50)),
  entryDelayMs: (rowsAboveFloor, cleared) =>
    (min(18, 10 + 2 * ((rowsAboveFloor + 2) >> 2)) + (cleared ? 18 : 0)) * FRAME_MS,
};
