// One-shot alarms. Espruino finds the next of several timers much sooner than JavaScript could.

export const enum Alarm {
  Game,
  Blink,
  Curtain,
  Banner,
  Effect,
  Music,
  Bounce,
  Upkeep,
  Scroll,
  Screen,
  Save,
  Sleep,
  Count,
}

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

export function clearAlarm(alarm: Alarm): void {
  if (timers[alarm]) stopTimer(timers[alarm]);
  timers[alarm] = 0;
}
