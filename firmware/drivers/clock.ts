// The one timer. Times are in seconds, by `getTime`.
import { max, NEVER } from '../math';

/**
 * Espruino runs a timer that is due before it looks for edges again. A timer is therefore never set closer than this,
 * so that an edge which came during a redraw is seen before any later deadline.
 */
const SHORTEST_WAIT = 0.001;

const readClock = getTime;
const startTimer = setTimeout;
const stopTimer = clearTimeout;

/** When the edge or the deadline being handled really happened. */
export let moment = readClock();
export let wakeAt = NEVER;
let timer = 0;
let onWake: () => void;

export function setMoment(time: number): void {
  moment = time;
}

/** After work so long that the player should not be charged for it. */
export function catchUpWithClock(): void {
  moment = readClock();
}

export function whenWoken(handler: () => void): void {
  onWake = handler;
}

function fire(): void {
  timer = 0;
  moment = wakeAt;
  onWake();
}

/** Replaces the timer. `NEVER` leaves none. */
export function setAlarm(time: number): void {
  if (timer) stopTimer(timer);
  const now = readClock();
  wakeAt = max(time, now + SHORTEST_WAIT);
  timer = time < NEVER ? startTimer(fire, (wakeAt - now) * 1000) : 0;
}
