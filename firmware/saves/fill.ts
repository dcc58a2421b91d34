// Copies what counts into a bank that has just been erased: everything else, and then replays as far as they fit.
import { isReplayKey, LAST_REPLAY_KEY } from '../formats/keys';
import { min, NEVER } from '../math';
import { addValue, commitBase, copyValue, lengthAt, peekAt, placesIn, type Log, type Place } from './log';
import { replaysByWorth } from './replay-order';

/** What is still to be written. */
export interface Change {
  key: number;
  /** Nothing removes the entry. */
  value: Uint8Array | undefined;
  /** A second key for the same value, which is stored once. Only the last game's replay has one. */
  twinKey?: number;
}

/** Replays may fill a bank but for this, which is for all else that is saved, and for the log to grow in. */
const BYTES_BESIDE_REPLAYS = 6 * 1024;
/** Replays also stop this far short of the bank's end, whatever else it holds. That includes the checksums. */
const LEAST_FREE_BYTES = 1536;

export function fillBank(next: Log, log: Log, changes: Change[]): boolean {
  const sources: (Place | Change)[] = placesIn(log);
  changes.forEach((change) => (sources[change.key] = sources[change.twinKey || change.key] = change));
  const twinSource = sources[LAST_REPLAY_KEY];
  let twinPlace = 0;
  // An ordinary array this long would take more memory than is left beside a game.
  const pairs = new Int32Array(log.base.length + log.changed.length + 4 * changes.length);
  let count = 0;
  let bytes = 0;
  let mostBytes = NEVER;

  function peek(key: number): Uint8Array | undefined {
    const source = sources[key];
    return typeof source === 'object' ? source.value : peekAt(log, source);
  }

  function take(key: number): void {
    const source = sources[key];
    const length = typeof source === 'object' ? source.value && source.value.length : lengthAt(source);
    let place = source === twinSource && twinPlace;
    if (!place) {
      if (!length || bytes + length > mostBytes) return;
      bytes += length;
      place = typeof source === 'object' ? addValue(next, source.value!) : copyValue(next, log, source);
      if (source === twinSource) twinPlace = place;
    }
    // A damaged table can name a replay twice.
    sources[key] = 0;
    pairs[count++] = key;
    pairs[count++] = place;
  }

  const keys: number[] = [];
  sources.every((_, key) => !isReplayKey(key) && keys.push(key));
  const replayKeys = replaysByWorth(keys, peek);
  keys.forEach(take);
  const replayBytes = min(log.flash.banks[0].size, log.flash.banks[1].size) - BYTES_BESIDE_REPLAYS;
  mostBytes = min(bytes + replayBytes, next.bank.size - 4 * pairs.length - LEAST_FREE_BYTES);
  replayKeys.forEach(take);
  // Espruino has no empty typed arrays, and a pair of zeros is no entry.
  return commitBase(next, pairs.subarray(0, count || 2));
}
