// What each button does to a game, in the order of `Button`.
import { Input } from '../core';

export const PRESSES = Uint8Array.of(
  Input.PressLeft,
  Input.PressRight,
  Input.PressDown,
  Input.Drop,
  Input.TurnClockwise,
  Input.TurnBack,
  Input.Hold,
  Input.None,
);

export const RELEASES = new Uint8Array(PRESSES.length).fill(Input.None);
RELEASES.set([Input.ReleaseLeft, Input.ReleaseRight, Input.ReleaseDown]);
