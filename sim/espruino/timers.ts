/** Espruino's timers are never shorter than this. */
const SHORTEST_MS = 0.1;

type Action = (...values: unknown[]) => void;

interface Timer {
  dueMs: number;
  everyMs?: number;
  run: () => void;
}

export class FakeTimers {
  readonly #timers = new Map<number, Timer>();
  readonly #now: () => number;

  constructor(now: () => number) {
    this.#now = now;
  }

  get count(): number {
    return this.#timers.size;
  }

  get nextDueMs(): number {
    let soonest = Infinity;
    for (const { dueMs } of this.#timers.values()) soonest = Math.min(soonest, dueMs);
    return soonest;
  }

  runNext(): void {
    const { nextDueMs } = this;
    const [id, timer] = [...this.#timers].find(([, { dueMs }]) => dueMs === nextDueMs)!;
    if (timer.everyMs) timer.dueMs += timer.everyMs;
    else this.#timers.delete(id);
    timer.run();
  }

  globals(): Record<string, unknown> {
    return {
      setTimeout: (action: Action, ms: number, ...values: unknown[]) => this.#add(() => action(...values), ms, false),
      setInterval: (action: Action, ms: number) => this.#add(action, ms, true),
      clearTimeout: (...ids: number[]) => {
        if (ids.length === 0) this.#timers.clear();
        // Espruino gives an old number to a new timer, so clearing one that has run could stop another.
        else if (!this.#timers.delete(ids[0])) throw new Error(`there is no timer ${ids[0]}`);
      },
    };
  }

  #add(run: () => void, ms: number, repeats: boolean): number {
    if (!Number.isFinite(ms)) throw new RangeError(`a timer of ${ms} ms`);
    const waitMs = Math.max(ms, SHORTEST_MS);
    const id = Math.max(0, ...this.#timers.keys()) + 1;
    // Whole microseconds, as on a board; a sum of seconds would otherwise miss the millisecond that it means.
    const dueMs = Math.round((this.#now() + waitMs) * 1000) / 1000;
    this.#timers.set(id, { dueMs, everyMs: repeats ? waitMs : undefined, run });
    return id;
  }
}
