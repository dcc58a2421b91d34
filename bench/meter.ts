// Times a press from its edge to the last latch of the burst that shows its result.
import type { Handheld } from '../sim/handheld';

/** Latches closer than this belong to one redraw. Between two redraws there is always more work than that. */
const BURST_GAP_MS = 2.8;

export interface Sample {
  ms: number;
  latches: number;
  idleLatches: number;
  bytes: number;
}

export type Samples = Record<string, Sample[]>;

export class Meter {
  readonly samples: Samples = {};
  readonly #handheld: Handheld;
  #waiting: { action: string; edgeMs: number; isAnswered: () => boolean }[] = [];
  #answered: { edgeMs: number; sample: Sample }[] = [];
  #burst = { lastMs: -Infinity, latches: 0, idleLatches: 0, bytes: 0 };

  constructor(handheld: Handheld) {
    this.#handheld = handheld;
    handheld.onLatch = ({ bytes, changes }) => this.#note(bytes.length, changes.length === 0);
  }

  /** To be called at the edge. An earlier press that has had no answer by now had no visible result. */
  expect(action: string, isAnswered: () => boolean, { behindAnother = false } = {}): void {
    this.#waiting = [...(behindAnother ? this.#waiting : []), { action, edgeMs: this.#handheld.board.ms, isAnswered }];
  }

  #note(bytes: number, isIdle: boolean): void {
    const { ms } = this.#handheld.board;
    if (ms - this.#burst.lastMs > BURST_GAP_MS) {
      this.#burst = { lastMs: ms, latches: 0, idleLatches: 0, bytes: 0 };
      this.#answered = [];
    }
    const burst = this.#burst;
    Object.assign(burst, {
      lastMs: ms,
      latches: burst.latches + 1,
      idleLatches: burst.idleLatches + +isIdle,
      bytes: burst.bytes + bytes,
    });

    if (!this.#answered.length && this.#waiting[0]?.isAnswered()) {
      const { action, edgeMs } = this.#waiting.shift()!;
      const sample = { ms: 0, latches: 0, idleLatches: 0, bytes: 0 };
      (this.samples[action] ??= []).push(sample);
      this.#answered.push({ edgeMs, sample });
    }
    for (const { edgeMs, sample } of this.#answered) {
      Object.assign(sample, {
        ms: ms - edgeMs,
        latches: burst.latches,
        idleLatches: burst.idleLatches,
        bytes: burst.bytes,
      });
    }
  }
}
