// Decides which replays are kept when they do not all fit. The handheld and the computer both use this order.
import { MODE_COUNT, modeAt } from '../core';
import { isTableKey, FIRST_TABLE_KEY, LAST_REPLAY_KEY, RECORD_ORDER_KEY, replayKey, tableKey } from '../formats/keys';
import { RESULTS_KEPT, slotAt } from '../formats/results';
import { SnapshotByte, SnapshotWord } from '../formats/snapshot';
import { wordsOf } from '../formats/words';

type Read = (key: number) => Uint8Array | undefined;

/** The order is stored as one byte for each table. This value pads its last word. */
const NO_TABLE = 255;

function tablesByRecord(order: Uint8Array | undefined): number[] {
  const keys: number[] = [];
  if (order) order.forEach((table) => table !== NO_TABLE && keys.push(FIRST_TABLE_KEY + table));
  return keys;
}

/** The value of `RECORD_ORDER_KEY` once a first place has been set in this table. */
export function withLatestRecord(order: Uint8Array | undefined, latest: number): Uint8Array {
  const keys = [latest].concat(tablesByRecord(order).filter((key) => key !== latest));
  const bytes = new Uint8Array((keys.length + 3) & ~3).fill(NO_TABLE);
  bytes.set(keys.map((key) => key - FIRST_TABLE_KEY));
  return bytes;
}

/**
 * Returns `keys`, followed by all the keys that their tables' replays can have, the most important first. Those are the
 * first places, starting with the latest; the paused games; the last game; and then the other places, rank by rank.
 */
export function withReplays(keys: number[], pausedKeys: number[], read: Read): Uint16Array {
  const latest = tablesByRecord(read(RECORD_ORDER_KEY));
  const tables = latest.concat(keys.filter((key) => isTableKey(key) && latest.indexOf(key) < 0));
  const games = pausedKeys.concat(LAST_REPLAY_KEY);
  const order = new Uint16Array(keys.length + games.length + RESULTS_KEPT * tables.length);
  order.set(keys);
  order.set(games, keys.length + tables.length);
  tables.forEach((key, column) => {
    const saved = read(key);
    const table = saved && wordsOf(saved);
    for (let rank = 1; table && rank <= RESULTS_KEPT; rank++) {
      const at = keys.length + (rank > 1 ? games.length : 0) + (rank - 1) * tables.length + column;
      order[at] = replayKey(key, slotAt(table, rank));
    }
  });
  return order;
}

/** Whether a paused game has passed the best score of its table. It is then sure to become the latest first place. */
export function isBeatingRecord(snapshot: Uint8Array | undefined, read: Read): boolean {
  if (!snapshot) return false;
  const mode = snapshot[SnapshotByte.Mode];
  const table = read(tableKey(snapshot[SnapshotByte.Rules], mode));
  const best = table ? wordsOf(table)[0] : 0;
  return mode < MODE_COUNT && !modeAt(mode).isRace && wordsOf(snapshot)[SnapshotWord.Score] > best;
}
