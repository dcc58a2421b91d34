// Records a game. When the tape is full its first half goes, and it begins from a snapshot.
import { Input, INPUT_BITS, type Game } from '../core';
import { HEAD_BYTES, headAt, headWords, LONGEST_GAP_MS, TapeWord } from '../formats/tape';
import { ceil, max, min } from '../math';

/** Of the releases, only those of left, right and down are inputs. */
const MOST_INPUTS = 3072;
const FEWEST_INPUTS = 128;
/** Beyond the tape's end, for the waits that come with one input. No game goes on untouched for as long. */
const SPARE_ENTRIES = 96;

export interface Recording {
  game: Readonly<Game>;
  tape: Uint8Array;
  /** The part of the tape after its head. */
  inputs: Uint16Array;
  capacity: number;
  inputCount: number;
  /** How many entries have gone from the tape's start. */
  droppedCount: number;
  /** Since power-on. */
  gamesRecorded: number;
  recordedMs: number;
  /** Where the tape will begin once it is full. */
  middle?: { head: Uint8Array; count: number };
}

/** It has no tape until `makeTape`. */
export function newRecording(game: Readonly<Game>): Recording {
  return { game, gamesRecorded: 0 } as Recording;
}

export function makeTape(recording: Recording, freeBytes: number): void {
  recording.capacity = max(FEWEST_INPUTS, min(MOST_INPUTS, ((freeBytes - HEAD_BYTES) >> 1) - SPARE_ENTRIES));
  recording.tape = new Uint8Array(HEAD_BYTES + 2 * (recording.capacity + SPARE_ENTRIES));
  recording.inputs = new Uint16Array(recording.tape.buffer, HEAD_BYTES);
}

/** For the game that has just been taken up from this head. */
export function startRecording(recording: Recording, head: Uint8Array): void {
  recording.tape.set(head);
  recording.gamesRecorded++;
  recording.inputCount = recording.droppedCount = 0;
  recording.recordedMs = recording.game.now;
  recording.middle = undefined;
}

/** For the input that has just been applied. A game that ended before it can have stopped between two milliseconds. */
export function recordInput(recording: Recording, input: Input): void {
  let gap = ceil(recording.game.now) - recording.recordedMs;
  recording.recordedMs += gap;
  for (; gap > LONGEST_GAP_MS; gap -= LONGEST_GAP_MS)
    recording.inputs[recording.inputCount++] = LONGEST_GAP_MS << INPUT_BITS;
  recording.inputs[recording.inputCount++] = (gap << INPUT_BITS) | input;
  if (recording.inputCount > (recording.middle ? recording.capacity : recording.capacity >> 1)) markMiddle(recording);
}

function markMiddle(recording: Recording): void {
  const { middle, inputs } = recording;
  if (middle) {
    recording.tape.set(middle.head);
    inputs.set(inputs.subarray(middle.count, recording.inputCount));
    recording.inputCount -= middle.count;
    recording.droppedCount += middle.count;
  }
  recording.middle = { head: headAt(recording.game), count: recording.inputCount };
}

/** The replay of a game that has ended, in whole words. A snapshot cannot hold a match, so one that was too long has none. */
export function finishTape(recording: Recording): Uint8Array | undefined {
  const { game, tape, inputCount } = recording;
  if (recording.droppedCount && game.isMatch) return undefined;
  headWords(tape).set([ceil(game.now), game.score, game.lines, game.level], TapeWord.Ms);
  if (inputCount & 1) recording.inputs[inputCount] = Input.None;
  return tape.subarray(0, HEAD_BYTES + 4 * ceil(inputCount / 2));
}
