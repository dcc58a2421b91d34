export interface Mode {
  /** The game is won when so many lines are cleared, or the garbage that fills this share of the well. 0 is no goal. */
  goalLines: number;
  goalGarbage: number;
  /** The result is the time taken to reach the goal, not the score. */
  isRace: boolean;
  /** The game ends at this time. 0 is no limit. */
  limitMs: number;
}

interface Row {
  name: string;
  goal?: { lines: number } | { garbage: number };
  result: 'score' | 'time';
  limitMs?: number;
}

/** Saves know a mode by its place, so a new one goes at the end. */
const ROWS: Row[] = [
  { name: 'MARATHON', result: 'score' },
  { name: 'SPRINT', goal: { lines: 40 }, result: 'time' },
  { name: 'ULTRA', result: 'score', limitMs: 120_000 },
  { name: 'DIG', goal: { garbage: 0.5 }, result: 'time' },
];

const isWhole = (value: number, most: number): boolean => Number.isInteger(value) && value > 0 && value <= most;

function fault({ name, goal, result, limitMs }: Row, place: number): string | undefined {
  if (ROWS.findIndex((row) => row.name === name) < place) return 'has the name of another';
  if (result !== 'score' && result !== 'time') return 'needs a result of "score" or "time"';
  if (limitMs !== undefined && !isWhole(limitMs, 86_400_000))
    return 'needs a limit of whole milliseconds, within a day';
  if (!goal) return result === 'time' ? 'is won by time, so it needs a goal' : undefined;
  if (Object.keys(goal).length !== 1) return 'needs one goal: lines or garbage';
  if ('lines' in goal) return isWhole(goal.lines, 255) ? undefined : 'needs a goal of 1 to 255 lines';
  return goal.garbage >= 0.125 && goal.garbage <= 0.75 ? undefined : 'needs garbage of 0.125 to 0.75 of the well';
}

export const MODE_NAMES = ROWS.map(({ name }) => name);
export const MODES = ROWS.map((row, place): Mode => {
  if (fault(row, place)) throw new Error(`the mode ${row.name} ${fault(row, place)}`);
  const { lines, garbage } = { lines: 0, garbage: 0, ...row.goal };
  return {
    goalLines: lines,
    goalGarbage: garbage,
    isRace: row.result === 'time',
    limitMs: row.limitMs ?? 0,
  };
});
