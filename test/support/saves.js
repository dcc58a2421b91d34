import { SETTINGS_KEY } from '../../firmware/formats/keys';
import { RP2040_STORAGE_BYTES } from '../../sim/board';
import { bytesOfText, textOfBytes } from '../../stored/bytes';
import { formatBackup } from '../../stored/saves/backup';
import { headerOf, withoutReplays } from '../../stored/saves/bank';
import { savesOn } from '../../stored/saves/in-flash';
import { resultsIn, tablesIn } from '../../stored/saves/results';
import { BLANK, SPARE_FLASH, SPARE_FLASH_FILE, withoutBlankEnd } from '../../sim/spare-flash';

/** The options that give a board the Storage that it really has. */
export const roomOf = ({ board }) =>
  ['pico', undefined].includes(board) ? {} : { storageBytes: RP2040_STORAGE_BYTES };

export const savesOf = ({ config, board }) => savesOn(config.board, board.files);
/** All that must never be lost, in a form that compares. */
export const earned = (saves) => formatBackup(withoutReplays(saves));
export const results = (saves) => tablesIn(saves).flatMap((table) => resultsIn(saves, table));
export const bestValues = (saves) => results(saves).map(({ value }) => value);
export const settingsIn = (saves) => [...saves.get(SETTINGS_KEY)];

function homesIn(board, files) {
  const { bytes, pageBytes } = SPARE_FLASH[board];
  if (!bytes) {
    return ['brick.p0', 'brick.p1'].map((name) => [name, new Int32Array(bytesOfText(files[name]).buffer)[0], 32768]);
  }
  const half = pageBytes * Math.max(1, (bytes / pageBytes) >> 1);
  return [
    [SPARE_FLASH_FILE, 0, half],
    [SPARE_FLASH_FILE, half, bytes - half],
  ];
}

/** The same saves after so much play that `leftBytes` of their bank are left. */
export function nearlyFull(board, files, leftBytes) {
  const [{ name, whole, bank }] = homesIn(board, files)
    .map(([name, start, size]) => {
      const whole = bytesOfText(files[name].padEnd(start + size, '\xff'));
      return { name, whole, bank: whole.subarray(start, start + size) };
    })
    .sort((a, b) => headerOf(b.bank).generation - headerOf(a.bank).generation);
  const end = 16 * Math.ceil(withoutBlankEnd(bank).length / 16);
  const directory = bank.slice(end - 8 - 8 * bank[end - 8], end);
  bank.fill(0, end).fill(BLANK, bank.length - leftBytes);
  bank.set(directory, bank.length - leftBytes - directory.length);
  return { ...files, [name]: textOfBytes(whole) };
}
