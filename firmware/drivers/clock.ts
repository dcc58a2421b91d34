// Named one-shot timers. Each is one of Espruino's own, as it finds the next one due much faster than JavaScript could.

export const enum Alarm {
  Game,
  Blink,
  Animation,
  Banner,
  Effect,
  Music,
  Bounce,
  Down,
  Refresh,
  Scroll,
  Spell,
  Screen,
  Save,
  Sleep,
  Link,
  Count,
}

/**
 * The Espruino WiFi's clock steps back by 0.7 s when it changes to its crystal, 1.7 s after power-on. Anything shorter
 * than this is not taken for such a step.
 */
export const CLOCK_STEP_SECONDS = 0.1;

export const readClock = getTime;
const startTimer = setTimeout;
const stopTimer = clearTimeout;
const timers = new Int32Array(Alarm.Count);

function fireAlarm(alarm: Alarm, action: () => void): void {
  timers[alarm] = 0;
  action();
}

/** Replaces the alarm's last setting. */
export function setAlarm(alarm: Alarm, action: () => void, ms: number): void {
  clearAlarm(alarm);
  timers[alarm] = startTimer(fireAlarm, ms, alarm, action);
}

export function clearAlarm(alarm: Alarm): void {
  if (timers[alarm]) stopTimer(timers[alarm]);
  timers[alarm] = 0;
}

export function isAlarmSet(alarm: Alarm): boolean {
  return timers[alarm] > 0;
}
