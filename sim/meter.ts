// Times a press from its edge to the last latch of the burst that shows its result.
import type { Handheld } from './handheld';

/** Latches closer than this belong to one redraw. */
const BURST_GAP_MS = 2.8;

/** Milliseconds, by action. */
export type Samples = Record<string, number[]>;

export class Meter {
  readonly samples: Samples = {};
  readonly #handheld: Handheld;
  #press?: { action: string; edgeMs: number; isAnswered: () => boolean; answeredMs?: number };

  constructor(handheld: Handheld) {
    this.#handheld = handheld;
    handheld.onLatch = () => this.#noteLatch();
  }

  /** To be called at the edge. An earlier press that has had no answer by now had no visible result. */
  expect(action: string, isAnswered: () => boolean): void {
    this.#press = { action, edgeMs: this.#handheld.board.ms, isAnswered };
  }

  /** Gives up on a press that has had no answer, so that a later change is not taken for one. */
  forget(): void {
    this.#press = undefined;
  }

  #noteLatch(): void {
    const { ms } = this.#handheld.board;
    const press = this.#press;
    if (!press) return;
    if (press.answeredMs === undefined ? !press.isAnswered() : ms - press.answeredMs > BURST_GAP_MS) return;
    const times = (this.samples[press.action] ??= []);
    if (press.answeredMs !== undefined) times.pop();
    times.push(ms - press.edgeMs);
    press.answeredMs = ms;
  }
}
