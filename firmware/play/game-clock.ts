// The clock that drives a game, which stands still in pause. Its time is whole milliseconds, so that a replay gives the
// same game on any board.
import { nextDeadline, type Game } from '../core';
import { msPerSecond } from '../drivers/board';
import { HAS_CLOCK_STEP } from '../drivers/board.baked';
import { Alarm, CLOCK_STEP_SECONDS, readClock, setAlarm } from '../drivers/clock';
import { ceil, max, min } from '../math';

/**
 * Espruino runs a timer that is due before it looks for edges again. The game's alarm is therefore set again after all
 * work, and never closer than this, so that an edge which came during a redraw is seen before any later deadline.
 */
const SHORTEST_WAIT_MS = 1;

export interface GameClock {
  game: Readonly<Game>;
  /** The board's time at which the game's time would have been 0. */
  origin: number;
  /** The game's time for which the alarm is set. */
  alarmAtMs: number;
}

export function newGameClock(game: Readonly<Game>): GameClock {
  return { game, origin: 0, alarmAtMs: 0 };
}

/** Makes the game's time run on from this time on the board's clock. */
export function startGameClock(clock: GameClock, time: number): void {
  clock.origin = time - clock.game.now / msPerSecond;
}

export function gameTimeAt(clock: GameClock, time: number): number {
  return ((time - clock.origin) * msPerSecond + 0.5) | 0;
}

export function boardTimeAt(clock: GameClock, ms: number): number {
  return clock.origin + ms / msPerSecond;
}

/** An edge from well before the game's time means that the board's clock has stepped back. */
export function correctClockStep(clock: GameClock, time: number): void {
  if (HAS_CLOCK_STEP && gameTimeAt(clock, time) + 1000 * CLOCK_STEP_SECONDS <= clock.game.now)
    startGameClock(clock, time);
}

/** Calls `onDeadline` when the game is next due, or at the game's time `latest`. */
export function scheduleDeadline(clock: GameClock, latest: number, onDeadline: () => void): void {
  const ms = (readClock() - clock.origin) * msPerSecond;
  clock.alarmAtMs = max(ceil(min(nextDeadline(clock.game), latest)), ms + SHORTEST_WAIT_MS) | 0;
  setAlarm(Alarm.Game, onDeadline, (clock.alarmAtMs - ms) * (1000 / msPerSecond));
}
