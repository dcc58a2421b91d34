import { Input } from '../core';

/** Adding this to a button's number stands for its release. */
export const RELEASE = 8;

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
