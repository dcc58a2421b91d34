import { isPausedKey, isReplayKey, RECORD_ORDER_KEY, SETTINGS_KEY } from '../../firmware/formats/keys';
import type { Saves } from '../stored/saves/bank';
import type { Damage } from '../stored/saves/damage';
import { resultsIn, tableAt, tablesIn } from '../stored/saves/results';
import { describeTable } from './score-table';

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** As in "the settings, 3 results, 1 paused game, 2 replays". */
export function summaryOf(saves: Saves): string {
  const keys = [...saves.keys()];
  return [
    ...(saves.has(SETTINGS_KEY) ? ['the settings'] : []),
    counted(tablesIn(saves).flatMap((table) => resultsIn(saves, table)).length, 'result'),
    counted(keys.filter(isPausedKey).length, 'paused game'),
    counted(keys.filter(isReplayKey).length, 'replay'),
  ].join(', ');
}

function describeEntry(key: number): string {
  const table = tableAt(key);
  if (table) return `the results of ${describeTable(table)}`;
  if (key === SETTINGS_KEY) return 'the settings';
  if (key === RECORD_ORDER_KEY) return 'the order in which the records were set';
  return isPausedKey(key) ? 'a paused game' : isReplayKey(key) ? 'a replay' : `the entry with the key ${key}`;
}

/** Returns an empty text if nothing is damaged. */
export function describeDamage({ keys, hasBrokenReplay, hasBrokenIndex }: Damage): string {
  const parts = [
    ...(hasBrokenIndex ? ['the list of the entries, so some may be missing or out of date'] : []),
    ...keys.map(describeEntry),
    ...(hasBrokenReplay ? ["a paused game's replay"] : []),
  ];
  return [...new Set(parts)].join('; ');
}
