import type { Handling } from './handling';

/** After the first rise. */
export const LINES_A_LEVEL = 10;

/** All that Modern and Classic disagree on. */
export interface RuleSet {
  firstPose: number;
  firstLevel: number;
  dealsBags: boolean;
  /** Kicks, T-spins, hold, ghost and three previews. */
  hasAssists: boolean;
  /** Points for spins, combos, back-to-back and an empty well. */
  hasBonuses: boolean;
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
