// The game in hand, and the clock that drives it, which stands still in pause.
import { apply, Input, nextDeadline, type Events, type Game } from '../core';
import { msPerSecond } from '../drivers/board';
import { HAS_CLOCK_STEP } from '../drivers/board.baked';
import { heldButtons, recheckButtons } from '../drivers/buttons';
import { CLOCK_STEP_SECONDS, gameAlarmRang, moment, readClock, setGameAlarm } from '../drivers/clock';
import { rewindTo } from '../formats/tape';
import { ceil, max, min } from '../math';

/**
 * Espruino runs a timer that is due before it looks for edges again. The game's alarm is therefore set again after all
 * work, and never closer than this, so that an edge which came during a redraw is seen before any later deadline.
 */
const SHORTEST_WAIT_MS = 1;

/** Empty until the first game. It is always the one object, so that the build can make globals of its fields. */
export const game = {} as Readonly<Game>;
/** The moment at which the game's clock would have read 0. */
let origin = 0;
/** In game time. */
let ringsAt = 0;

export function takeUpGame(tape: Uint8Array): void {
  rewindTo(game, tape);
}

/** The game goes on from this time on the board's clock. */
export function startGameClock(time: number): void {
  origin = time - game.now / msPerSecond;
}

export function readGameClock(): number {
  return ((readClock() - origin) * msPerSecond + 0.5) | 0;
}

function momentOf(ms: number): number {
  return origin + ms / msPerSecond;
}

/** For the edge at `moment`. Its time is whole milliseconds, so that a replay gives the same game on any board. */
export function applyEdge(input: Input): Events {
  const ms = ((moment - origin) * msPerSecond + 0.5) | 0;
  if (HAS_CLOCK_STEP && ms + 1000 * CLOCK_STEP_SECONDS <= game.now) startGameClock(moment);
  return apply(game, ms, input);
}

/** Calls `onDeadline` when the game is next due, or at the game time `latest`. */
export function awaitDeadline(onDeadline: () => void, latest: number): void {
  const ms = (readClock() - origin) * msPerSecond;
  ringsAt = max(ceil(min(nextDeadline(game), latest)), ms + SHORTEST_WAIT_MS) | 0;
  setGameAlarm(onDeadline, (ringsAt - ms) * (1000 / msPerSecond));
}

/** Calls `onDeadline` again, for the same game time, once the edges that are waiting have been handled. */
export function putOffDeadline(onDeadline: () => void): void {
  setGameAlarm(onDeadline, SHORTEST_WAIT_MS);
}

/** A held button is read again before it repeats. If its release was lost, that comes before the step. */
export function applyDeadline(): Events {
  const ms = ringsAt;
  gameAlarmRang();
  if (heldButtons) recheckButtons(momentOf(min(ms, ceil(nextDeadline(game))) - 1));
  return apply(game, ms, Input.None);
}
