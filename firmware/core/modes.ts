// The modes. Only baked modules and the computer use this.

export interface ModeRow {
  name: string;
  /** The name on the display, for a mode whose name is longer than four letters. */
  word?: string;
  /** A goal of garbage is given as a fraction of the well's height. */
  goal?: { lines: number } | { garbage: number };
  result: 'score' | 'time';
  limitMs?: number;
  /** A row of garbage comes this often at first, and then ever faster. */
  garbageMs?: number;
  keepsLevel?: boolean;
  /** A full well is emptied, and the game goes on. */
  emptiesWell?: boolean;
}

/** Saves store a mode's index, so add new ones at the end. */
export const MODES: ModeRow[] = [
  { name: 'MARATHON', word: 'LONG', result: 'score' },
  { name: 'SPRINT', word: 'RACE', goal: { lines: 40 }, result: 'time' },
  { name: 'ULTRA', word: 'FAST', result: 'score', limitMs: 120_000 },
  { name: 'DIG', goal: { garbage: 0.5 }, result: 'time' },
  { name: 'MARATHON-150', word: 'GOAL', goal: { lines: 150 }, result: 'score' },
  { name: 'ZEN', result: 'score', keepsLevel: true, emptiesWell: true },
  { name: 'SURVIVAL', word: 'RISE', result: 'score', garbageMs: 7000 },
];
