// A replay as the handheld holds it: a head, and then 16 bits for each input. See docs/saves.md.
import { newGame, restoreGame, type Game } from '../core';
import { optionsIn, snapshotIn, SNAPSHOT_BYTES } from './snapshot';

/** After the five bytes that `optionsIn` reads. */
export const enum TapeByte {
  RepeatDelay = 5,
  Repeat,
  SoftDrop,
}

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
export const HEAD_BYTES = SNAPSHOT_AT + SNAPSHOT_BYTES;
/** An input is in the lowest bits, below the milliseconds since the last. */
export const INPUT_BITS = 4;
export const INPUT_MASK = 15;
export const LONGEST_GAP_MS = 4095;

export function headWords(tape: Uint8Array): Int32Array {
  return new Int32Array(tape.buffer, tape.byteOffset, TapeWord.Count);
}

/** The game as it stood before the first input. */
export function gameAtHead(tape: Uint8Array): Game {
  const options = optionsIn(tape, {
    repeatDelayMs: tape[TapeByte.RepeatDelay],
    repeatMs: tape[TapeByte.Repeat],
    softDropFactor: tape[TapeByte.SoftDrop],
  });
  if (tape[SNAPSHOT_AT]) return restoreGame(snapshotIn(tape.subarray(SNAPSHOT_AT, HEAD_BYTES)), options);
  return newGame(headWords(tape)[TapeWord.Seed], options);
}
