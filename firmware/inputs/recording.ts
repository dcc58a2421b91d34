// Records the game in hand. When the tape is full its first half goes, and it begins from a snapshot.
import { apply, Input, INPUT_BITS } from '../core';
import { HEAD_BYTES, headAt, headWords, LONGEST_GAP_MS, TapeWord } from '../formats/tape';
import { ceil, max, min } from '../math';
import { game } from './live-game';

/** Of the releases, only those of left, right and down are inputs. */
const MOST_INPUTS = 3072;
const FEWEST_INPUTS = 128;
/** Beyond the tape's end, for the waits that come with one input. No game goes on untouched for as long. */
const SPARE_ENTRIES = 96;

export let tape: Uint8Array;
let inputs: Uint16Array;
let capacity = 0;
export let inputCount = 0;
/** How many entries have gone from the tape's start. */
export let droppedCount = 0;
/** Since power-on. */
export let gamesRecorded = 0;
let recordedMs = 0;
let middle: { head: Uint8Array; count: number } | undefined;
let markAt = 0;

export function makeTape(freeBytes: number): void {
  capacity = max(FEWEST_INPUTS, min(MOST_INPUTS, ((freeBytes - HEAD_BYTES) >> 1) - SPARE_ENTRIES));
  tape = new Uint8Array(HEAD_BYTES + 2 * (capacity + SPARE_ENTRIES));
  inputs = new Uint16Array(tape.buffer, HEAD_BYTES);
}

/** For the game that has just been taken up from the tape's head. */
export function startRecording(): void {
  gamesRecorded++;
  inputCount = droppedCount = 0;
  recordedMs = game.now;
  middle = undefined;
  markAt = capacity >> 1;
}

/** For the input that has just been applied. A game that ended before it can have stopped between two milliseconds. */
export function recordInput(input: Input): void {
  let gap = ceil(game.now) - recordedMs;
  recordedMs += gap;
  for (; gap > LONGEST_GAP_MS; gap -= LONGEST_GAP_MS) inputs[inputCount++] = LONGEST_GAP_MS << INPUT_BITS;
  inputs[inputCount++] = (gap << INPUT_BITS) | input;
  if (inputCount >= markAt) passMark();
}

function passMark(): void {
  if (middle) {
    tape.set(middle.head);
    inputs.set(inputs.subarray(middle.count, inputCount));
    inputCount -= middle.count;
    droppedCount += middle.count;
  }
  middle = { head: headAt(game), count: inputCount };
  markAt = max(capacity + 1, inputCount + 1);
}

/** For an input that comes from no edge, and shows nothing. */
export function applyAtOnce(input: Input): void {
  apply(game, game.now, input);
  recordInput(input);
}

/** The replay of a game that has ended, in whole words. A snapshot cannot hold a match, so one that was too long has none. */
export function finishedTape(): Uint8Array | undefined {
  if (droppedCount && game.waitingRows) return undefined;
  headWords(tape).set([ceil(game.now), game.score, game.lines, game.level], TapeWord.Ms);
  if (inputCount & 1) inputs[inputCount] = Input.None;
  return tape.subarray(0, HEAD_BYTES + 4 * ceil(inputCount / 2));
}
