import { GameEvent } from '../core';
import { refuse } from '../tables';
import { notesOf } from './rtttl';
import { EFFECT_DEFAULTS, EFFECTS, TUNES } from './tunes';

const numbers = [0, 0];

/** Appends a tune to `NOTES`, and returns the index at which it starts. */
function add(name: string, rtttl: string): number {
  const start = numbers.length;
  try {
    numbers.push(...notesOf(rtttl).flat(), 0, 0);
  } catch (error) {
    refuse(`in the tune ${name}, ${(error as Error).message}`, name);
  }
  return start;
}

const effects = new Map([...EFFECTS].map(([event, notes]) => [event, add(notes, `:${EFFECT_DEFAULTS}:${notes}`)]));

/** These two hold indexes into `NOTES`, one for each event's bit and one for each choice of TUNE. 0 means no sound. */
export const EFFECT_STARTS = Uint16Array.from({ length: 17 }, (_, bit) => effects.get(1 << bit) ?? 0);
export const TUNE_STARTS = Uint16Array.from([0, ...Object.entries(TUNES).map(([word, rtttl]) => add(word, rtttl))]);
export const FANFARES_START = effects.get(GameEvent.Cleared)!;
/** Each note is two numbers: hertz and milliseconds. A note of 0 ms ends a tune. */
export const NOTES = Uint16Array.from(numbers);
