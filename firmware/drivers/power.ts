// Deep sleep, with workarounds for two faults in Espruino's timekeeping on the STM32 boards.
import { HAS_DEEP_SLEEP } from './board.baked';
import { buttonPins, restartDebounce } from './buttons';
import { readClock } from './clock';

/**
 * Espruino 2v29 can oversleep a timer by 200 ms unless its utility timer has another task. A software PWM is one, and
 * on Start's pin, which `pinMode` has made an input, it drives nothing. Call this once the buttons are watched.
 */
export function preventTimerOversleep(wanted: boolean): void {
  if (HAS_DEEP_SLEEP) analogWrite(buttonPins[0], wanted ? 0.5 : 0, { freq: 2, forceSoft: true });
}

export function enterDeepSleep(): void {
  preventTimerOversleep(false);
  if (HAS_DEEP_SLEEP) setDeepSleep(true);
}

/**
 * The waking edge can read the RTC too early, from which Espruino would learn a wrong rate. Setting the time makes it
 * start afresh. That takes only whole seconds, so the clock is put forward: no deadline may recede.
 */
export function leaveDeepSleep(): void {
  if (HAS_DEEP_SLEEP) {
    setDeepSleep(false);
    setTime(Math.ceil(readClock()) + 2);
    restartDebounce();
    preventTimerOversleep(true);
  }
}
