// A checkpoint is what is stored of a game in progress, at a pause or during play. It is a header, which says where the
// game stands, followed by the bytes that its replay has gained since the previous checkpoint. See docs/formats.md.
import type { Game } from '../core';
import { OPTION_BYTES, SNAPSHOT_BYTES, writeSnapshot } from './snapshot';
import { HEAD_BYTES, replayHeadWords, SNAPSHOT_AT, ReplayWord } from './replay';
import { wordsOf } from './words';

/** The header is a snapshot of 116 bytes, and then these bytes and words. */
export const enum CheckpointByte {
  /** Three bytes: the repeat delay, the repeat period and the soft drop factor. */
  Handling = 116,
  /** 1 if the stored replay reaches up to this snapshot. */
  IsReplayWhole = Handling + 3,
}

export const enum CheckpointWord {
  /** The extent of the previous checkpoint in the same bank, or 0 if this one holds the whole replay. */
  Previous = 30,
  /** How many bytes of inputs the replay has, in this checkpoint and in all earlier ones. */
  InputBytes,
  /** One more than the pieces that have locked, or 0 if the statistics are not known. */
  Pieces,
  LinesInFours,
  Count,
}

export const CHECKPOINT_HEADER_BYTES = 4 * CheckpointWord.Count;

/** Makes the header of a checkpoint that has no replay yet. */
export function newCheckpointHeader(game: Readonly<Game>): Uint8Array {
  const { handling } = game;
  const header = new Uint8Array(CHECKPOINT_HEADER_BYTES);
  writeSnapshot(header, game);
  header.set([handling.repeatDelayMs | 0, handling.repeatMs | 0, handling.softDropFactor], CheckpointByte.Handling);
  return header;
}

/** Call it once the game has been set up from the checkpoint's snapshot. */
export function readStatistics(game: Game, header: Uint8Array): void {
  const words = wordsOf(header);
  if (!words[CheckpointWord.Pieces]) return;
  game.pieces = words[CheckpointWord.Pieces] - 1;
  game.linesInFours = words[CheckpointWord.LinesInFours];
}

/** Makes the head of a replay that begins at this checkpoint. */
export function replayHeadAt(header: Uint8Array): Uint8Array {
  const head = new Uint8Array(HEAD_BYTES);
  head.set(header.subarray(0, OPTION_BYTES));
  head.set(header.subarray(CheckpointByte.Handling, CheckpointByte.IsReplayWhole), OPTION_BYTES);
  replayHeadWords(head)[ReplayWord.HeadBytes] = HEAD_BYTES;
  head.set(header.subarray(0, SNAPSHOT_BYTES), SNAPSHOT_AT);
  return head;
}
