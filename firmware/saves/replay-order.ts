// Where not all replays fit, one order decides, on the handheld and on the computer alike.
import { FIRST_PAUSED_KEY, FIRST_TABLE_KEY, LAST_REPLAY_KEY, RECORD_ORDER_KEY, replayKey } from '../formats/keys';
import { RESULTS_KEPT, slotAt } from '../formats/results';
import { wordsOf } from '../formats/words';

type Read = (key: number) => Uint8Array | undefined;

/** The order has a byte for each table, and this one fills its last word. */
const NO_TABLE = 255;

function tablesByRecord(order: Uint8Array | undefined): number[] {
  const keys: number[] = [];
  if (order) order.forEach((table) => table !== NO_TABLE && keys.push(FIRST_TABLE_KEY + table));
  return keys;
}

/** The value of `RECORD_ORDER_KEY` once a first place has been set in this table. */
export function withLatestRecord(order: Uint8Array | undefined, tableKey: number): Uint8Array {
  const keys = [tableKey].concat(tablesByRecord(order).filter((key) => key !== tableKey));
  const bytes = new Uint8Array((keys.length + 3) & ~3).fill(NO_TABLE);
  bytes.set(keys.map((key) => key - FIRST_TABLE_KEY));
  return bytes;
}

/** The keys that replays can have: first places, the latest first; the last game; and then the other places. 0 is none. */
export function replaysByWorth(keys: number[], read: Read): Uint16Array {
  const latest = tablesByRecord(read(RECORD_ORDER_KEY));
  const others = keys.filter((key) => key >= FIRST_TABLE_KEY && key < FIRST_PAUSED_KEY && latest.indexOf(key) < 0);
  const tables = latest.concat(others);
  // A row for each rank. The last column has only the last game.
  const columns = tables.length + 1;
  const order = new Uint16Array(RESULTS_KEPT * columns);
  order[tables.length] = LAST_REPLAY_KEY;
  tables.forEach((key, at) => {
    const saved = read(key);
    const table = saved && wordsOf(saved);
    for (let rank = 1; table && rank <= RESULTS_KEPT; rank++, at += columns) {
      const slot = slotAt(table, rank);
      order[at] = replayKey(key, slot);
    }
  });
  return order;
}
