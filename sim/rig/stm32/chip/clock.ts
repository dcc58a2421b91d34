// Virtual time, on two scales: real nanoseconds, and cycles of the core's clock, which varies and stops in deep sleep.
import type { Core } from '../cpu/core';

type Scale = 'nanos' | 'cycles';
type Action = (dueAt: number) => void;

export class Alarm {
  at = Infinity;

  constructor(
    readonly clock: Clock,
    readonly scale: Scale,
    readonly action: Action,
  ) {}

  setAt(time: number) {
    this.at = time;
    this.clock.core.pause();
  }

  setIn(delay: number) {
    this.setAt(this.clock[this.scale] + delay);
  }
  clear() {
    this.at = Infinity;
  }
  get isSet() {
    return this.at < Infinity;
  }
}

export class Clock {
  hz = 0;
  core!: Core;
  alarms: Alarm[] = [];
  #nanos = 0;
  #cycles = 0;

  get cycles() {
    return this.#cycles + this.core.cycles;
  }
  get nanos() {
    return this.core.cycles ? this.#nanos + (this.core.cycles * 1e9) / this.hz : this.#nanos;
  }

  alarm(scale: Scale, action: Action) {
    const alarm = new Alarm(this, scale, action);
    this.alarms.push(alarm);
    return alarm;
  }

  /** Sets the rate of the core's clock. A rate of 0 stops it. */
  setHz(hz: number) {
    this.#book();
    this.hz = hz;
    this.core.pause();
  }

  /** Returns the whole cycles from now to the first alarm, or to `nanos` if that is sooner. */
  cyclesUntil(nanos: number) {
    let cycles = Infinity;
    for (const { at, scale } of this.alarms) {
      if (scale === 'nanos') nanos = Math.min(nanos, at);
      else cycles = Math.min(cycles, at - this.cycles);
    }
    return Math.max(1, Math.ceil(Math.min(cycles, ((nanos - this.nanos) * this.hz) / 1e9, 1e8))) | 0;
  }

  /** Lets time pass with the core idle, up to the first alarm or `nanos`. */
  idleUntil(nanos: number) {
    if (this.hz) this.core.cycles += this.cyclesUntil(nanos);
    else
      this.#nanos = Math.max(
        this.#nanos,
        Math.min(nanos, ...this.alarms.filter(({ scale }) => scale === 'nanos').map(({ at }) => at)),
      );
  }

  ringAlarms() {
    this.#book();
    for (const alarm of this.alarms) {
      if (alarm.at > (alarm.scale === 'nanos' ? this.#nanos : this.#cycles)) continue;
      const dueAt = alarm.at;
      alarm.clear();
      alarm.action(dueAt);
    }
  }

  #book() {
    this.#nanos = this.nanos;
    this.#cycles = this.cycles;
    this.core.cycles = 0;
  }
}
