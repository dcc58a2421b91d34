import { inFlash, refuse } from '../tables';

interface Row {
  name: string;
  /** For the display, where the name is longer than four letters. */
  word?: string;
  /** Garbage is a share of the well's height. */
  goal?: { lines: number } | { garbage: number };
  result: 'score' | 'time';
  limitMs?: number;
  keepsLevel?: boolean;
  /** In place of topping out. */
  emptiesWell?: boolean;
}

/** Saves know a mode by its place, so a new one goes at the end. */
const ROWS: Row[] = [
  { name: 'MARATHON', word: 'LONG', result: 'score' },
  { name: 'SPRINT', word: 'RACE', goal: { lines: 40 }, result: 'time' },
  { name: 'ULTRA', word: 'FAST', result: 'score', limitMs: 120_000 },
  { name: 'DIG', goal: { garbage: 0.5 }, result: 'time' },
  { name: 'MARATHON-150', word: 'GOAL', goal: { lines: 150 }, result: 'score' },
  { name: 'ZEN', result: 'score', keepsLevel: true, emptiesWell: true },
];

const isWhole = (value: number, most: number): boolean => Number.isInteger(value) && value > 0 && value <= most;

function fault({ name, goal, result, limitMs, emptiesWell }: Row, place: number): string | undefined {
  if (ROWS.findIndex((row) => row.name === name) < place) return 'has the name of another';
  if (result !== 'score' && result !== 'time') return 'needs a result of "score" or "time"';
  if (limitMs !== undefined && !isWhole(limitMs, 86_400_000))
    return 'needs a limit of whole milliseconds, within a day';
  if (!goal) return result === 'time' ? 'is won by time, so it needs a goal' : undefined;
  if (Object.keys(goal).length !== 1) return 'needs one goal: lines or garbage';
  if ('lines' in goal) return isWhole(goal.lines, 255) ? undefined : 'needs a goal of 1 to 255 lines';
  if (emptiesWell) return 'would lose its garbage by emptying the well';
  return goal.garbage >= 0.125 && goal.garbage <= 0.75 ? undefined : 'needs garbage of 0.125 to 0.75 of the well';
}

export const MODE_NAMES = ROWS.map(({ name }) => name);
export const MODE_WORDS = ROWS.map(({ name, word = name }) => word);
export const MODE_COUNT = ROWS.length;

/** `index` is below `MODE_COUNT`. A number that a row leaves out is 0. */
export const modeAt = inFlash(
  ROWS.map((row, place) => {
    if (fault(row, place)) refuse(`the mode ${row.name} ${fault(row, place)}`, row.name);
    const { result, goal, limitMs = 0, keepsLevel = false, emptiesWell = false } = row;
    const { lines: goalLines, garbage: goalGarbage } = { lines: 0, garbage: 0, ...goal };
    return { isRace: result === 'time', goalLines, goalGarbage, limitMs, keepsLevel, emptiesWell };
  }),
);
export type Mode = ReturnType<typeof modeAt>;
