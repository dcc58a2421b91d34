import { MODES } from './modes';

const isWhole = (value: number, most: number): boolean =>
  typeof value === 'number' && value % 1 === 0 && value > 0 && value <= most;

/** Returns the reason why the mode at this index cannot work, or undefined if it can. */
export function modeFault(place: number): string | undefined {
  const { name, goal, result, limitMs, garbageMs, emptiesWell } = MODES[place];
  if (MODES.findIndex((row) => row.name === name) < place) return 'has the name of another';
  if (result !== 'score' && result !== 'time') return 'needs a result of "score" or "time"';
  if (limitMs !== undefined && !isWhole(limitMs, 86_400_000))
    return 'needs a limit of whole milliseconds, within a day';
  if (garbageMs !== undefined && !(garbageMs >= 500)) return 'needs at least 500 ms between its rows of garbage';
  if (garbageMs && (emptiesWell || 'garbage' in (goal ?? {})))
    return 'cannot have garbage that rises, with a well that empties or is dug out';
  if (!goal) return result === 'time' ? 'is won by time, so it needs a goal' : undefined;
  if (Object.keys(goal).length !== 1) return 'needs one goal: lines or garbage';
  if ('lines' in goal) return isWhole(goal.lines, 255) ? undefined : 'needs a goal of 1 to 255 lines';
  if (emptiesWell) return 'would lose its garbage by emptying the well';
  return goal.garbage >= 0.125 && goal.garbage <= 0.75 ? undefined : 'needs garbage of 0.125 to 0.75 of the well';
}
