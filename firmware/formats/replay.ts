// A replay as the handheld holds it: a head, and then 16 bits for each input. See docs/formats.md.
import { areValidOptions, handlingOf, Input, INPUT_BITS, INPUT_MASK, startGame, type Game } from '../core';
import { OPTION_BYTES, optionsIn, readSnapshot, SHORT_SNAPSHOT_BYTES, SNAPSHOT_BYTES, SnapshotWord } from './snapshot';
import { wordsOf } from './words';

/** The head begins with the options, the three bytes of handling, and then these words. */
export const enum ReplayWord {
  /** Where the inputs begin, in bytes. */
  HeadBytes = 2,
  Seed,
  /** The result. */
  Ms,
  Score,
  Lines,
  Level,
  Count,
}

/** The snapshot is all zeros if the game begins from its seed. */
export const SNAPSHOT_AT = 4 * ReplayWord.Count;
/** A replay of version 2 has a shorter head, whose length is in `HeadBytes`. */
export const HEAD_BYTES = SNAPSHOT_AT + SNAPSHOT_BYTES;
/** An input is in the lowest bits, below the milliseconds since the last. Garbage and a change of handling take all 16, and no time. */
export const LONGEST_GAP_MS = 4095;

/** Reads a replay, be it in RAM or in flash. */
export interface ReplayReader {
  length: number;
  read(at: number, length: number): Uint8Array;
}

export function readerOf(replay: Uint8Array): ReplayReader {
  return { length: replay.length, read: (at, length) => replay.subarray(at, at + length) };
}

export function replayHeadWords(replay: Uint8Array): Int32Array {
  return new Int32Array(replay.buffer, replay.byteOffset, ReplayWord.Count);
}

/** Returns undefined if the replay is too short to have a head. */
export function headOf(reader: ReplayReader): Uint8Array | undefined {
  const length = reader.length < SNAPSHOT_AT ? 0 : replayHeadWords(reader.read(0, SNAPSHOT_AT))[ReplayWord.HeadBytes];
  const isKnown = [SNAPSHOT_AT, SNAPSHOT_AT + SHORT_SNAPSHOT_BYTES, HEAD_BYTES].indexOf(length) >= 0;
  return isKnown && length <= reader.length ? reader.read(0, length) : undefined;
}

/** Whether the replay has only the later part of its game. */
export function isPartial(head: Uint8Array): boolean {
  return head.length > SNAPSHOT_AT && wordsOf(head)[ReplayWord.Count + SnapshotWord.Now] > 0;
}

export function gapOf(entry: number): number {
  return (entry & INPUT_MASK) >= Input.Garbage ? 0 : entry >> INPUT_BITS;
}

export function inputOf(entry: number): Input {
  return entry - (gapOf(entry) << INPUT_BITS);
}

/** Makes `game` what it was before the first input. Returns whether it can be played. */
export function startFromHead(game: Game, replay: Uint8Array): boolean {
  const end = replayHeadWords(replay)[ReplayWord.HeadBytes];
  const options = optionsIn(replay, handlingOf(replay.subarray(OPTION_BYTES)));
  options.endsAboveWell = end < HEAD_BYTES;
  if (!areValidOptions(options)) return false;
  if (end > SNAPSHOT_AT && replay[SNAPSHOT_AT]) return readSnapshot(game, replay.subarray(SNAPSHOT_AT, end), options);
  startGame(game, replayHeadWords(replay)[ReplayWord.Seed], options);
  return true;
}
