import { inFlash } from '../tables';
import { MODES } from './modes';

export const MODE_COUNT = MODES.length;

/** `index` is below `MODE_COUNT`. A number that a row leaves out is 0. */
export const modeAt = inFlash(
  MODES.map(({ result, goal, limitMs = 0, garbageMs = 0, keepsLevel = false, emptiesWell = false }) => {
    const { lines: goalLines, garbage: goalGarbage } = { lines: 0, garbage: 0, ...goal };
    return { isRace: result === 'time', goalLines, goalGarbage, limitMs, garbageMs, keepsLevel, emptiesWell };
  }),
);
export type Mode = ReturnType<typeof modeAt>;
export const MODE_NAMES = MODES.map(({ name }) => name);
export const MODE_WORDS = MODES.map(({ name, word = name }) => word);
