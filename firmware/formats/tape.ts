// A replay as the handheld holds it: a head, and then 16 bits for each input. See docs/saves.md.
import {
  handlingOf,
  Input,
  INPUT_BITS,
  INPUT_MASK,
  newGameIn,
  restoreGameIn,
  type Game,
  type Options,
  type Snapshot,
} from '../core';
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
/** An input is in the lowest bits, below the milliseconds since the last. Garbage and a change of handling take all 16, and no time. */
export const LONGEST_GAP_MS = 4095;

export function headWords(tape: Uint8Array): Int32Array {
  return new Int32Array(tape.buffer, tape.byteOffset, TapeWord.Count);
}

export function gapOf(entry: number): number {
  return (entry & INPUT_MASK) >= Input.Garbage ? 0 : entry >> INPUT_BITS;
}

export function inputOf(entry: number): Input {
  return entry - (gapOf(entry) << INPUT_BITS);
}

export function optionsAtHead(tape: Uint8Array): Options {
  return optionsIn(tape, handlingOf(tape.subarray(TapeByte.RepeatDelay)));
}

/** Nothing for a game that begins from its seed. */
export function snapshotAtHead(tape: Uint8Array): Snapshot | undefined {
  const hasOne = headWords(tape)[TapeWord.HeadBytes] > SNAPSHOT_AT && tape[SNAPSHOT_AT];
  return hasOne ? snapshotIn(tape.subarray(SNAPSHOT_AT)) : undefined;
}

/** Makes `game` what it was before the first input. */
export function rewindTo(game: Game, tape: Uint8Array): void {
  const snapshot = snapshotAtHead(tape);
  const options = optionsAtHead(tape);
  if (snapshot) restoreGameIn(game, snapshot, options);
  else newGameIn(game, headWords(tape)[TapeWord.Seed], options);
}
