// Saves at their fullest, for the bench and the tests.
import { modeAt } from '../../firmware/core';
import { LAST_REPLAY_KEY, replayKey, tableKey } from '../../firmware/formats/keys';
import { HEAD_BYTES, replayHeadWords, ReplayWord } from '../../firmware/formats/replay';
import { bytesOf } from '../../firmware/formats/words';
import type { BoardName } from '../../hardware/boards';
import { textOfBytes } from '../../tools/stored/bytes';
import { BLANK, withoutBlankEnd, type Files } from '../../tools/stored/files';
import { newestOf, type Saves } from '../../tools/stored/saves/bank';
import { banksIn } from '../../tools/stored/saves/in-flash';

/** The same saves after so much play that `leftBytes` of their bank are left. */
export function nearlyFull(board: BoardName, files: Files, leftBytes: number): Files {
  const bank = newestOf(banksIn(board, files))!;
  const end = 16 * Math.ceil(withoutBlankEnd(bank).length / 16);
  const used = textOfBytes(bank.subarray(0, end));
  const directory = bank.slice(end - 8 - 8 * bank[end - 8], end);
  bank.fill(0, end).fill(BLANK, bank.length - leftBytes);
  bank.set(directory, bank.length - leftBytes - directory.length);
  const [name, text] = Object.entries(files).find(([, each]) => each.includes(used))!;
  const at = text.indexOf(used);
  return { ...files, [name]: text.slice(0, at) + textOfBytes(bank) + text.slice(at + bank.length) };
}

/** The tables of the first few modes are full. Every result has a replay of so many bytes, as has the last game. */
export function fullSaves(replayLength: number, modeCount = 6): Saves {
  const replayOf = (rulesIndex: number, modeIndex: number, value: number): Uint8Array => {
    const replayBytes = new Uint8Array(replayLength);
    replayBytes.set([10, 20, rulesIndex, modeIndex, 1, 167, 33, 20]);
    replayHeadWords(replayBytes).set([HEAD_BYTES, 1, value, value], ReplayWord.HeadBytes);
    return replayBytes;
  };
  const saves = new Map([[LAST_REPLAY_KEY, replayOf(0, 0, 1)]]);
  for (let table = 0; table < 2 * modeCount; table++) {
    const [modeIndex, rulesIndex] = [table >> 1, table & 1];
    const key = tableKey(rulesIndex, modeIndex);
    const values = [0, 1, 2, 3, 4].map((at) => 900000 + (modeAt(modeIndex).isRace ? at : -at));
    const words = values.flatMap((value, slot) => [value, 0x10001, 0x414141 | (slot << 24)]);
    saves.set(key, bytesOf(Int32Array.from(words)));
    values.forEach((value, slot) => saves.set(replayKey(key, slot), replayOf(rulesIndex, modeIndex, value)));
  }
  return saves;
}
