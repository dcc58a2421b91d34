import { modeAt } from '../../firmware/core';
import { LAST_REPLAY_KEY, RECORD_ORDER_KEY, replayKey, SETTINGS_KEY, tableKey } from '../../firmware/formats/keys';
import { HEAD_BYTES, headWords, TapeWord } from '../../firmware/formats/tape';
import { bytesOf } from '../../firmware/formats/words';
import { FLASH_MAPS } from '../../hardware/flash';
import { textOfBytes } from '../../stored/bytes';
import { BLANK, withoutBlankEnd } from '../../stored/files';
import { formatBackup } from '../../stored/saves/backup';
import { newestOf, withoutReplays } from '../../stored/saves/bank';
import { banksIn, savesOn } from '../../stored/saves/in-flash';
import { resultsIn, tablesIn } from '../../stored/saves/results';

export const savesOf = ({ config, board }) => savesOn(config.board, board.files);
/** All that must never be lost, in a form that compares. */
export const earned = (saves) =>
  formatBackup(new Map([...withoutReplays(saves)].filter(([key]) => key !== RECORD_ORDER_KEY)));
export const results = (saves) => tablesIn(saves).flatMap((table) => resultsIn(saves, table));
export const bestValues = (saves) => results(saves).map(({ value }) => value);
export const settingsIn = (saves) => [...saves.get(SETTINGS_KEY)];

/** The same saves after so much play that `leftBytes` of their bank are left. */
export function nearlyFull(board, files, leftBytes) {
  const bank = newestOf(banksIn(board, files));
  const end = 16 * Math.ceil(withoutBlankEnd(bank).length / 16);
  const used = textOfBytes(bank.subarray(0, end));
  const directory = bank.slice(end - 8 - 8 * bank[end - 8], end);
  bank.fill(0, end).fill(BLANK, bank.length - leftBytes);
  bank.set(directory, bank.length - leftBytes - directory.length);
  const [name, text] = Object.entries(files).find(([, each]) => each.includes(used));
  const at = text.indexOf(used);
  return { ...files, [name]: text.slice(0, at) + textOfBytes(bank) + text.slice(at + bank.length) };
}

/** How often the page of the saves that is most worn has been erased. */
export function mostErases({ config, board }) {
  const { spare, hasProgramPage } = FLASH_MAPS[config.board];
  return Math.max(
    0,
    ...[...board.flash.erases].flatMap(([at, count]) => (hasProgramPage && at === spare.start ? [] : count)),
  );
}

/** Every table full, and every result with a replay of so many bytes, as has the last game. */
export function fullSaves(replayBytes) {
  const replayOf = (rulesIndex, modeIndex, value) => {
    const tape = new Uint8Array(replayBytes);
    tape.set([10, 20, rulesIndex, modeIndex, 1, 167, 33, 20]);
    headWords(tape).set([HEAD_BYTES, 1, value, value], TapeWord.HeadBytes);
    return tape;
  };
  const saves = new Map([[LAST_REPLAY_KEY, replayOf(0, 0, 1)]]);
  for (const [modeIndex, rulesIndex] of [0, 1, 2, 3, 4, 5].flatMap((mode) => [0, 1].map((rules) => [mode, rules]))) {
    const key = tableKey(rulesIndex, modeIndex);
    const values = [0, 1, 2, 3, 4].map((at) => 900000 + (modeAt(modeIndex).isRace ? at : -at));
    saves.set(
      key,
      bytesOf(Int32Array.from(values.flatMap((value, slot) => [value, 0x10001, 0x414141 | (slot << 24)]))),
    );
    values.forEach((value, slot) => saves.set(replayKey(key, slot), replayOf(rulesIndex, modeIndex, value)));
  }
  return saves;
}
