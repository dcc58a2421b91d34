import { Input, INPUT_BITS } from '../core';
import { BUTTON_COUNT } from '../drivers/buttons.baked';
import { refuse } from '../tables';

for (const [name, value] of Object.entries(Input)) {
  if (Number(value) >= 1 << INPUT_BITS)
    refuse(`the input ${name} does not fit the ${INPUT_BITS} bits that a replay has for it`, `  ${name},`);
}

/** Adding this to a button's number stands for its release. */
export const RELEASE = BUTTON_COUNT;

/** What each press does to a game, in the order of `Button`, and then each release. */
export const INPUTS = new Uint8Array(2 * RELEASE).fill(Input.None);
INPUTS.set([
  Input.PressLeft,
  Input.PressRight,
  Input.PressDown,
  Input.Drop,
  Input.TurnClockwise,
  Input.TurnBack,
  Input.Hold,
]);
INPUTS.set([Input.ReleaseLeft, Input.ReleaseRight, Input.ReleaseDown], RELEASE);
