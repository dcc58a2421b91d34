// The modes. Only baked modules and the computer use this.

export interface ModeRow {
  name: string;
  /** For the display, where the name is longer than four letters. */
  word?: string;
  /** Garbage is a share of the well's height. */
  goal?: { lines: number } | { garbage: number };
  result: 'score' | 'time';
  limitMs?: number;
  /** A row of garbage comes this often at first, and then ever faster. */
  garbageMs?: number;
  keepsLevel?: boolean;
  /** In place of topping out. */
  emptiesWell?: boolean;
}

/** Saves know a mode by its place, so a new one goes at the end. */
export const MODES: ModeRow[] = [
  { name: 'MARATHON', word: 'LONG', result: 'score' },
  { name: 'SPRINT', word: 'RACE', goal: { lines: 40 }, result: 'time' },
  { name: 'ULTRA', word: 'FAST', result: 'score', limitMs: 120_000 },
  { name: 'DIG', goal: { garbage: 0.5 }, result: 'time' },
  { name: 'MARATHON-150', word: 'GOAL', goal: { lines: 150 }, result: 'score' },
  { name: 'ZEN', result: 'score', keepsLevel: true, emptiesWell: true },
  { name: 'SURVIVAL', word: 'RISE', result: 'score', garbageMs: 7000 },
];
