// Alarms. Espruino finds the next of several timers much sooner than JavaScript could.

export const enum Alarm {
  Blink,
  Curtain,
  Banner,
  Effect,
  Music,
  Bounce,
  Down,
  Upkeep,
  Scroll,
  Screen,
  Save,
  Sleep,
  Link,
  Count,
}

/** The Espruino WiFi's clock goes back by 0.7 s as it changes to its crystal, 1.7 s after power-on. Less is no step. */
export const CLOCK_STEP_SECONDS = 0.1;

export const readClock = getTime;
const startTimer = setTimeout;
const stopTimer = clearTimeout;
const timers = new Int32Array(Alarm.Count);

/** When the edge or the game's deadline being handled really happened, in seconds. */
export let moment = 0;

export function setMoment(time: number): void {
  moment = time;
}

function ring(alarm: Alarm, action: () => void): void {
  timers[alarm] = 0;
  action();
}

/** Replaces the alarm's last setting. */
export function setAlarm(alarm: Alarm, action: () => void, ms: number): void {
  if (timers[alarm]) stopTimer(timers[alarm]);
  timers[alarm] = startTimer(ring, ms, alarm, action);
}

/** A shorter way, for an alarm that is not set, or is ringing. The action must set it again every time. */
export function chainAlarm(alarm: Alarm, action: () => void, ms: number): void {
  timers[alarm] = startTimer(action, ms);
}

/** As `setAlarm`, but it rings again and again until it is set or cleared. */
export function repeatAlarm(alarm: Alarm, action: () => void, ms: number): void {
  clearAlarm(alarm);
  timers[alarm] = setInterval(action, ms);
}

let gameTimer = 0;

/** The game's alarm is set after every edge, so it has a shorter way. Its action must first call `gameAlarmRang`. */
export function setGameAlarm(action: () => void, ms: number): void {
  if (gameTimer) stopTimer(gameTimer);
  gameTimer = startTimer(action, ms);
}

export function gameAlarmRang(): void {
  gameTimer = 0;
}

export function clearGameAlarm(): void {
  if (gameTimer) stopTimer(gameTimer);
  gameTimer = 0;
}

export function clearAlarm(alarm: Alarm): void {
  if (timers[alarm]) stopTimer(timers[alarm]);
  timers[alarm] = 0;
}

export function isAlarmSet(alarm: Alarm): boolean {
  return timers[alarm] > 0;
}
