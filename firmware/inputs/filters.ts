// What stands between the buttons and the game. It acts before the recording, so tuning it changes no replay.
import { Input } from '../core';
import { Button, heldButtons, heldSeconds, readButtons } from '../drivers/buttons';
import { Alarm, moment, readClock, setAlarm, setMoment } from '../drivers/clock';
import { max } from '../math';
import { RELEASE } from './buttons.baked';
import { game } from './live-game';
import { applyAtOnce } from './recording';

/** Takes a button, with `RELEASE` added for its release. */
type Play = (edge: number) => void;

/** A Drop this soon after the last, or after its own release, is the same press. */
const AFTER_DROP_SECONDS = 0.1;
const AFTER_RELEASE_SECONDS = 0.03;

let nextDropAt = 0;

export function isSameDrop(edge: number): boolean {
  return edge === Button.Drop && moment < nextDropAt;
}

export function noteDropEdge(edge: number): void {
  nextDropAt = max(nextDropAt, moment + (edge < RELEASE ? AFTER_DROP_SECONDS : AFTER_RELEASE_SECONDS));
}

/** After a lock with Down held. In Classic it must be pressed again; in Modern it takes hold after the repeat delay. */
export function letGoOfDown(play: Play): void {
  function takeHold(): void {
    setMoment(readClock());
    if (readButtons() & heldButtons & (1 << Button.Down) && !game.softDropping) play(Button.Down);
  }

  if (game.rules.hasAssists) setAlarm(Alarm.Down, takeHold, game.handling.repeatDelayMs);
  if (game.softDropping) applyAtOnce(Input.ReleaseDown);
}

/** As play begins or goes on. */
export function takeUpHeldDirections(play: Play): void {
  for (let button = Button.Left; button <= Button.Right; button++) {
    if (!((heldButtons >> button) & 1)) continue;
    play(button);
    if (1000 * heldSeconds(button) >= game.handling.repeatDelayMs) applyAtOnce(Input.Charge);
  }
}
