// A replay as the handheld holds it: a head, and then 16 bits for each input. See docs/formats.md.
import { arePossible, handlingOf, Input, INPUT_BITS, INPUT_MASK, startGame, type Game } from '../core';
import { OPTION_BYTES, optionsIn, readSnapshot, SHORT_SNAPSHOT_BYTES, SNAPSHOT_BYTES, SnapshotWord } from './snapshot';
import { wordsOf } from './words';

/** The head begins with the options, the three bytes of handling, and then these words. */
export const enum TapeWord {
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

/** All zeros for a game that begins from its seed. */
export const SNAPSHOT_AT = 4 * TapeWord.Count;
/** A replay of version 2 has a shorter head: `HeadBytes` says. */
export const HEAD_BYTES = SNAPSHOT_AT + SNAPSHOT_BYTES;
/** An input is in the lowest bits, below the milliseconds since the last. Garbage and a change of handling take all 16, and no time. */
export const LONGEST_GAP_MS = 4095;

/** A replay in memory, or in flash. */
export interface Reel {
  length: number;
  read(at: number, length: number): Uint8Array;
}

export function reelOf(tape: Uint8Array): Reel {
  return { length: tape.length, read: (at, length) => tape.subarray(at, at + length) };
}

export function headWords(tape: Uint8Array): Int32Array {
  return new Int32Array(tape.buffer, tape.byteOffset, TapeWord.Count);
}

/** Nothing if the replay is too short to have one. */
export function headOf(reel: Reel): Uint8Array | undefined {
  const length = reel.length < SNAPSHOT_AT ? 0 : headWords(reel.read(0, SNAPSHOT_AT))[TapeWord.HeadBytes];
  const isKnown = [SNAPSHOT_AT, SNAPSHOT_AT + SHORT_SNAPSHOT_BYTES, HEAD_BYTES].indexOf(length) >= 0;
  return isKnown && length <= reel.length ? reel.read(0, length) : undefined;
}

/** Whether the replay has only the later part of its game. */
export function isPartial(head: Uint8Array): boolean {
  return head.length > SNAPSHOT_AT && wordsOf(head)[TapeWord.Count + SnapshotWord.Now] > 0;
}

export function gapOf(entry: number): number {
  return (entry & INPUT_MASK) >= Input.Garbage ? 0 : entry >> INPUT_BITS;
}

export function inputOf(entry: number): Input {
  return entry - (gapOf(entry) << INPUT_BITS);
}

/** Makes `game` what it was before the first input. Returns whether it can be played. */
export function rewindTo(game: Game, tape: Uint8Array): boolean {
  const end = headWords(tape)[TapeWord.HeadBytes];
  const options = optionsIn(tape, handlingOf(tape.subarray(OPTION_BYTES)));
  options.endsAboveWell = end < HEAD_BYTES;
  if (!arePossible(options)) return false;
  if (end > SNAPSHOT_AT && tape[SNAPSHOT_AT]) return readSnapshot(game, tape.subarray(SNAPSHOT_AT, end), options);
  startGame(game, headWords(tape)[TapeWord.Seed], options);
  return true;
}
