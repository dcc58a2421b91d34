// Everything in which Modern and Classic rules differ.
import { max, min } from '../math';
import type { Handling } from './types';
import { CLASSIC_GRAVITY, FRAME_TICKS, MODERN_GRAVITY, TICKS_PER_MS } from './rules.baked';
import { CLASSIC_POSES, MODERN_POSES } from './shapes.baked';

/** After the level has first risen, it does so every this many lines. */
export const LINES_A_LEVEL = 10;
/** An instant soft drop goes the whole way in each step. */
const INSTANT_STEP_MS = 17;
const FRAME_MS = FRAME_TICKS / TICKS_PER_MS;

export interface RuleSet {
  firstPose: number;
  firstLevel: number;
  /**
   * Turns on the 7-bag, wall kicks, hold, the ghost, three previews, and points for spins, combos and perfect clears.
   */
  isModern: boolean;
  /** At 0, a piece locks when gravity finds it on the ground. */
  lockDelayMs: number;
  hardDropPoints: number;
  /** How soon a held direction tries again after it was blocked; 0 for its usual pace. */
  blockedRepeatMs: number;
  chooseHandling(preferred: Handling): Handling;
  gravityMs(level: number): number;
  softDropMs(gravity: number, factor: number): number;
  linesToFirstRise(startLevel: number): number;
  /** The wait for the next piece, after one locked this many rows above the floor. */
  entryDelayMs: ((rowsAboveFloor: number, cleared: number) => number) | undefined;
}

const MODERN: RuleSet = {
  firstPose: MODERN_POSES,
  firstLevel: 1,
  isModern: true,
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

const CLASSIC: RuleSet = {
  firstPose: CLASSIC_POSES,
  firstLevel: 0,
  isModern: false,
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

export const RULE_SETS = [MODERN, CLASSIC];
