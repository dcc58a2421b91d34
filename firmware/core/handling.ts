// "Handling" is the player's own timing: DAS, ARR and the soft drop factor. A change to it is an input, so replays have
// it.
import type { Game } from './game';
import { chooseHandling } from './rule-sets';
import { Input, INPUT_BITS, type Handling } from './types';

const FIELD_BITS = 2;

/** `values` are the repeat delay, the repeat period and the soft drop factor. */
export function handlingOf(values: ArrayLike<number>): Handling {
  return { repeatDelayMs: values[0], repeatMs: values[1], softDropFactor: values[2] };
}

/** Makes the input that sets one of those three, given by its index, to a value of up to 255. */
export function handlingInput(field: number, value: number): Input {
  return (((value << FIELD_BITS) | field) << INPUT_BITS) | Input.Change;
}

export function fieldOfChange(input: Input): number {
  return (input >> INPUT_BITS) & ((1 << FIELD_BITS) - 1);
}

export function valueOfChange(input: Input): number {
  return input >> (INPUT_BITS + FIELD_BITS);
}

export function changeHandling(game: Game, input: Input): void {
  const values = [game.handling.repeatDelayMs, game.handling.repeatMs, game.handling.softDropFactor];
  values[fieldOfChange(input)] = valueOfChange(input);
  game.handling = chooseHandling(game.rules, handlingOf(values));
}
