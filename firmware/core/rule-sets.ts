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
}

const MODERN: RuleSet = {
  firstPose: MODERN_POSES,
  firstLevel: 1,
  isModern: true,
  lockDelayMs: 500,
  hardDropPoints: 2,
  blockedRepeatMs: 0,
};

const CLASSIC: RuleSet = {
  firstPose: CLASSIC_POSES,
  firstLevel: 0,
  isModern: false,
  lockDelayMs: 0,
  hardDropPoints: 1,
  blockedRepeatMs: FRAME_MS,
};

export const RULE_SETS = [MODERN, CLASSIC];

/** Classic ignores the player's choice, and has a timing of its own. */
export function chooseHandling(rules: RuleSet, preferred: Handling): Handling {
  return rules.isModern ? preferred : { repeatDelayMs: 16 * FRAME_MS, repeatMs: 6 * FRAME_MS, softDropFactor: 1 };
}

/** The time that a piece takes to fall one row. */
export function gravityMs(rules: RuleSet, level: number): number {
  return rules.isModern
    ? MODERN_GRAVITY[min(level, 20) - 1] / TICKS_PER_MS
    : CLASSIC_GRAVITY[min(level, 29)] * FRAME_MS;
}

/** The same while Down is held. A `factor` of 0 means instant. */
export function softDropMs(rules: RuleSet, gravity: number, factor: number): number {
  return rules.isModern && factor
    ? max(1, ((gravity * TICKS_PER_MS) / factor) | 0) / TICKS_PER_MS
    : min(gravity, rules.isModern ? INSTANT_STEP_MS : 2 * FRAME_MS);
}

export function linesToFirstRise(rules: RuleSet, startLevel: number): number {
  return rules.isModern ? LINES_A_LEVEL : min(10 * startLevel + 10, max(100, 10 * startLevel - 50));
}

/** Only Classic waits for the next piece. It waits longer after a lock high above the floor, or after a clear. */
export function entryDelayMs(rowsAboveFloor: number, cleared: number): number {
  return (min(18, 10 + 2 * ((rowsAboveFloor + 2) >> 2)) + (cleared ? 18 : 0)) * FRAME_MS;
}
