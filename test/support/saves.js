import { isReplayKey, RECORD_ORDER_KEY, SETTINGS_KEY } from '../../firmware/formats/keys';
import { FLASH_MAPS } from '../../hardware/flash';
import { formatBackup } from '../../tools/stored/saves/backup';
import { savesOn } from '../../tools/stored/saves/in-flash';
import { resultsIn, tablesIn } from '../../tools/stored/saves/results';

export { fullSaves, nearlyFull } from '../bench/full-saves';

export const savesOf = ({ config, board }) => savesOn(config.board, board.files);
/** All that must never be lost, in a form that compares. */
export const earned = (saves) =>
  formatBackup(new Map([...saves].filter(([key]) => !isReplayKey(key) && key !== RECORD_ORDER_KEY)));
export const results = (saves) => tablesIn(saves).flatMap((table) => resultsIn(saves, table));
export const bestValues = (saves) => results(saves).map(({ value }) => value);
export const settingsIn = (saves) => [...saves.get(SETTINGS_KEY)];

/** How often the page of the saves that is most worn has been erased. */
export function mostErases({ config, board }) {
  const { spare, hasProgramPage } = FLASH_MAPS[config.board];
  return Math.max(
    0,
    ...[...board.flash.erases].flatMap(([at, count]) => (hasProgramPage && at === spare.start ? [] : count)),
  );
}
