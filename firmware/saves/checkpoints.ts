// The replay of a game in progress is spread over its checkpoints, each of which names the one before it.
// These functions follow that chain backwards, to gather the replay.
import { CHECKPOINT_HEADER_BYTES, CheckpointByte, CheckpointWord } from '../formats/checkpoint';
import { HEAD_BYTES } from '../formats/replay';
import { wordsOf } from '../formats/words';
import { min } from '../math';
import {
  extentAt,
  isIntact,
  lengthOf,
  offsetOf,
  peek,
  type Extent,
  type Log,
  type StoredPart,
  type Value,
} from './log';

/** Gathering a replay takes memory for each checkpoint. After this many, a compaction must merge them into one. */
export const LONGEST_CHAIN = 64;

/** Finds the last `length` bytes of the replay that ends in the checkpoint `last`. Returns undefined if any are lost. */
export function endOfReplay(log: Log, last: Extent, length: number): StoredPart | undefined {
  // A plain array would take seven times the memory.
  const extents = new Int32Array(LONGEST_CHAIN);
  let first = extents.length;
  for (let checkpoint = last, missing = length; missing > 0;) {
    const held = lengthOf(checkpoint) - CHECKPOINT_HEADER_BYTES;
    if (!first || held < 0 || !isIntact(log, checkpoint)) return undefined;
    const taken = min(held, missing);
    // A checkpoint can have only a position, and so add nothing.
    extents[--first] = taken && extentAt(offsetOf(checkpoint) + lengthOf(checkpoint) - taken, taken);
    missing -= taken;
    checkpoint = wordsOf(peek(log, checkpoint, CHECKPOINT_HEADER_BYTES))[CheckpointWord.Previous];
  }
  return { bank: log.bank, extents: extents.subarray(first), length };
}

/** Returns a copy of the header that says that no replay is stored. */
export function withoutReplay(header: Uint8Array): Uint8Array {
  const copy = new Uint8Array(header.subarray(0, CHECKPOINT_HEADER_BYTES));
  return copy.fill(0, CheckpointByte.IsReplayWhole);
}

/** Merges a chain into one checkpoint that holds the whole replay. `last` must be intact. */
export function mergeCheckpoints(log: Log, last: Extent): Value {
  const header = new Uint8Array(peek(log, last, CHECKPOINT_HEADER_BYTES));
  const words = wordsOf(header);
  const inputBytes = words[CheckpointWord.InputBytes];
  const replay = inputBytes > 0 && endOfReplay(log, last, HEAD_BYTES + inputBytes);
  words[CheckpointWord.Previous] = 0;
  return replay ? [header, replay] : [withoutReplay(header)];
}
