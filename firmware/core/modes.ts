import { MODE_TABLE } from './modes.baked';

export interface Mode {
  /** The game is won when so many lines are cleared, or the garbage that fills this share of the well. 0 is no goal. */
  goalLines: number;
  goalGarbage: number;
  /** The result is the time taken to reach the goal, not the score. */
  isRace: boolean;
  /** The game ends at this time. 0 is no limit. */
  limitMs: number;
  keepsLevel: boolean;
  /** In place of topping out. */
  emptiesWell: boolean;
}

/** `index` is below `MODE_COUNT`. */
export function modeAt(index: number): Mode {
  const fields = MODE_TABLE[2 * index + 1];
  return {
    isRace: (fields & 0x100) > 0,
    keepsLevel: (fields & 0x200) > 0,
    emptiesWell: (fields & 0x400) > 0,
    goalLines: fields & 0xff,
    goalGarbage: (fields >> 16) / 1000,
    limitMs: MODE_TABLE[2 * index],
  };
}
