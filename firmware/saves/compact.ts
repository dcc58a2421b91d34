// Compaction copies the entries that still count from a full bank into one that has just been erased. Settings, results
// and the positions of paused games are always copied. Replays are copied in order of importance, as far as they fit.
import { CHECKPOINT_HEADER_BYTES } from '../formats/checkpoint';
import { isPausedKey, isReplayKey, LAST_REPLAY_KEY } from '../formats/keys';
import { min, NEVER } from '../math';
import { mergeCheckpoints, withoutReplay } from './checkpoints';
import * as logs from './log';
import type { Extent, Flash, Log, Value } from './log';
import { isBeatingRecord, withReplays } from './replay-order';

/** A new value that has not been written yet. */
export interface Change {
  key: number;
  /** Undefined removes the entry. */
  value: Value | undefined;
  /** A second key for the same value, which is stored only once. A result shares its replay with "the last game". */
  twinKey?: number;
}

/** Finished replays may not use this much of a bank. It is for everything else, above all for the next game. */
const BYTES_BESIDE_REPLAYS = 6 * 1024;
/** Whatever else the bank holds, finished replays leave this much of it blank, so that a game can go on for a while. */
export const ROOM_FOR_GAME_BYTES = 3072;
/** The replay of a paused game leaves this much blank, which is enough for a pause and a result. */
export const ROOM_FOR_SAVE_BYTES = 320;

/** How many bytes the finished replays may take together, which is also the most that one can take. */
export function replayBudget({ banks }: Flash): number {
  return banks.length ? min(banks[0].size, banks[1].size) - BYTES_BESIDE_REPLAYS : NEVER;
}

export function lengthOfValue(value: Value): number {
  return value.reduce((sum, part) => sum + part.length, 0);
}

/** Where an entry comes from: its extent in the old bank, or else 1 + its place among the changes. No extent is so small. */
type Source = number;

/** The new value, or the extent of the old one. Undefined or 0 if there is neither. */
function valueFrom(source: Source, changes: Change[]): Value | Extent | undefined {
  return source > 0 && source <= changes.length ? changes[source - 1].value : source;
}

/** Calls `visit` for each entry, old or new. Where a key comes again, the later call has what counts. */
function forEachEntry(log: Log, changes: Change[], visit: (key: number, source: Source) => void): void {
  logs.forEachRow(log, visit);
  changes.forEach(({ key, twinKey }, at) => {
    visit(key, at + 1);
    if (twinKey) visit(twinKey, at + 1);
  });
}

/** Lists the keys in the order in which they get room. It includes keys that have no value. */
function keysByImportance(log: Log, changes: Change[]): Uint16Array {
  // Indexed by key. It is without the replays, which are too many for the memory that is left beside a game.
  const sources: Source[] = [];
  forEachEntry(log, changes, (key, source) => isReplayKey(key) || (sources[key] = source));

  function read(key: number): Uint8Array | undefined {
    const value = valueFrom(sources[key], changes);
    if (value) return typeof value === 'object' ? (value[0] as Uint8Array) : logs.peek(log, value, 256);
  }

  const keys: number[] = [];
  sources.forEach((_, key) => keys.push(key));
  const first = keys.filter((key) => !isPausedKey(key) || isBeatingRecord(read(key), read));
  return withReplays(first, keys.filter(isPausedKey), read);
}

/** Makes pairs of a key and its source, in the order in which they get room. */
function listEntries(log: Log, changes: Change[]): Int32Array {
  const keys = keysByImportance(log, changes);
  const pairs = new Int32Array(2 * keys.length);
  forEachEntry(log, changes, (key, source) => {
    const at = keys.indexOf(key);
    if (at < 0) return;
    pairs[2 * at] = key;
    pairs[2 * at + 1] = source;
  });
  return pairs;
}

/** A paused game goes as one checkpoint, with its replay if there are `room` bytes for it. */
function pausedGameToCopy(log: Log, value: Value | Extent, room: number): Value | Extent {
  if (typeof value !== 'object') {
    // One of an older format is only a snapshot, and one that is damaged must not get a new checksum.
    if (logs.lengthOf(value) < CHECKPOINT_HEADER_BYTES || !logs.isIntact(log, value)) return value;
    value = mergeCheckpoints(log, value);
  }
  return lengthOfValue(value) <= room ? value : [withoutReplay(value[0] as Uint8Array)];
}

/** `changes` take the place of the entries in `log` that have their keys. Returns whether `next` now holds the saves. */
export function copyLiveEntries(next: Log, log: Log, changes: Change[]): boolean {
  // As each entry is copied, its new extent takes the place of its source, so this becomes the new directory.
  const pairs = listEntries(log, changes);
  const lastGameAt = pairs.indexOf(LAST_REPLAY_KEY);
  const lastGame = lastGameAt < 0 ? 0 : pairs[lastGameAt + 1];
  let lastGameCopy = 0;
  let length = 0;
  let budget = replayBudget(log.flash);
  // Values that lie side by side in the old bank are copied in one call, which is much quicker. This is the run of
  // such values that is still waiting to be copied.
  let runStart = 0;
  let runEnd = 0;

  function startRun(offset: number): void {
    if (runEnd) logs.appendCopy(next, log.bank.start + runStart, runEnd - runStart);
    runStart = runEnd = offset;
  }

  function copy(value: Value | Extent): Extent {
    if (typeof value === 'object') return (startRun(0), logs.appendValue(next, value));
    if (logs.offsetOf(value) !== runEnd) startRun(logs.offsetOf(value));
    const extent = logs.extentAt(next.end + runEnd - runStart, logs.lengthOf(value));
    runEnd += logs.lengthOf(value) + logs.CHECKSUM_BYTES;
    return extent;
  }

  function copyIfRoom(key: number, value: Value | Extent): Extent {
    const room = next.bank.size - next.end - (runEnd - runStart) - 4 * pairs.length;
    if (!isReplayKey(key))
      return copy(isPausedKey(key) ? pausedGameToCopy(log, value, room - ROOM_FOR_SAVE_BYTES) : value);
    const bytes = typeof value === 'object' ? lengthOfValue(value) : logs.lengthOf(value);
    if (bytes > budget || bytes > room - ROOM_FOR_GAME_BYTES) return 0;
    budget -= bytes;
    return copy(value);
  }

  for (let at = 0; at < pairs.length; at += 2) {
    const source = pairs[at + 1];
    const value = valueFrom(source, changes);
    // The last game shares its replay with its result.
    const extent = (source === lastGame && lastGameCopy) || (value && copyIfRoom(pairs[at], value));
    if (!extent) continue;
    if (source === lastGame) lastGameCopy = extent;
    pairs[length++] = pairs[at];
    pairs[length++] = extent;
  }
  startRun(0);
  // Espruino has no empty typed arrays, so an empty directory is one pair of zeros.
  return logs.commitBase(next, length ? pairs.subarray(0, length) : new Int32Array(2));
}
