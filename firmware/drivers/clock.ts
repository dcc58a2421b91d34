// Alarms. Espruino finds the next of several timers much sooner than JavaScript could.

export const enum Alarm {
  Game,
  Blink,
  Moment,
  Banner,
  Effect,
  Music,
  Bounce,
  Down,
  Upkeep,
  Scroll,
  Spell,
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

function ring(alarm: Alarm, action: () => void): void {
  timers[alarm] = 0;
  action();
}

/** Replaces the alarm's last setting. */
export function setAlarm(alarm: Alarm, action: () => void, ms: number): void {
  clearAlarm(alarm);
  timers[alarm] = startTimer(ring, ms, alarm, action);
}

export function clearAlarm(alarm: Alarm): void {
  if (timers[alarm]) stopTimer(timers[alarm]);
  timers[alarm] = 0;
}

export function isAlarmSet(alarm: Alarm): boolean {
  return timers[alarm] > 0;
}
