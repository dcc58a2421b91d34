// Records the game in hand. Past the tape's end it starts over, so the simulator, which reads along, misses nothing.
import { apply, Input, INPUT_BITS } from '../core';
import { HEAD_BYTES, headWords, LONGEST_GAP_MS, TapeWord } from '../formats/tape';
import { ceil } from '../math';
import { game } from './live-game';

/** Of the releases, only those of left, right and down are inputs. */
const MOST_INPUTS = 3072;

export const tape = new Uint8Array(HEAD_BYTES + 2 * MOST_INPUTS);
const inputs = new Uint16Array(tape.buffer, HEAD_BYTES);
export let inputCount = 0;
/** Since power-on. */
export let gamesRecorded = 0;
let recordedMs = 0;

/** For the game that has just been taken up from the tape's head. */
export function startRecording(): void {
  gamesRecorded++;
  inputCount = 0;
  recordedMs = game.now;
}

/** For the input that has just been applied. A game that ended before it can have stopped between two milliseconds. */
export function recordInput(input: Input): void {
  let gap = ceil(game.now) - recordedMs;
  recordedMs += gap;
  if (gap > LONGEST_GAP_MS) gap = recordWaits(gap);
  inputs[inputCount++ % MOST_INPUTS] = (gap << INPUT_BITS) | input;
}

/** For an input that comes from no edge, and shows nothing. */
export function applyAtOnce(input: Input): void {
  apply(game, game.now, input);
  recordInput(input);
}

/** Returns what is left of the gap. */
function recordWaits(gap: number): number {
  for (; gap > LONGEST_GAP_MS; gap -= LONGEST_GAP_MS) {
    inputs[inputCount++ % MOST_INPUTS] = (LONGEST_GAP_MS << INPUT_BITS) | Input.None;
  }
  return gap;
}

/** The replay of a game that has ended, in whole words, or nothing if it was too long. */
export function finishedTape(): Uint8Array | undefined {
  if (inputCount > MOST_INPUTS) return undefined;
  headWords(tape).set([ceil(game.now), game.score, game.lines, game.level], TapeWord.Ms);
  if (inputCount & 1) inputs[inputCount] = Input.None;
  return tape.subarray(0, HEAD_BYTES + 4 * ceil(inputCount / 2));
}
