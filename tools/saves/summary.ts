import { FIRST_PAUSED_KEY, isReplayKey, SETTINGS_KEY } from '../../firmware/formats/keys';
import type { Saves } from '../../stored/saves/bank';
import { resultsIn, tablesIn } from '../../stored/saves/results';

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** As in "the settings, 3 results, 1 paused game, 2 replays". */
export function summaryOf(saves: Saves): string {
  const keys = [...saves.keys()];
  return [
    ...(saves.has(SETTINGS_KEY) ? ['the settings'] : []),
    counted(tablesIn(saves).flatMap((table) => resultsIn(saves, table)).length, 'result'),
    counted(keys.filter((key) => key >= FIRST_PAUSED_KEY && !isReplayKey(key)).length, 'paused game'),
    counted(keys.filter(isReplayKey).length, 'replay'),
  ].join(', ');
}
