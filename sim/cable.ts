// The virtual link cable between two boards of any kind. It can be pulled, and it can be noisy.
import CRC32 from 'crc-32';
import type { Board } from './board';
import { textOfBytes } from '../tools/stored/bytes';

/** A byte arrives up to this much early or late. */
const STEP_MS = 2;

/** Something that can be run up to a time on its own clock: a handheld, or a `LiveHandheld` around one. */
export interface End {
  board: Board;
  run(ms: number): unknown;
}

/** Makes a frame with its checksum, for a script that stands in for a handheld. */
export function sealed(fields: Uint8Array): string {
  return textOfBytes(fields) + textOfBytes(new Uint8Array(Int32Array.of(CRC32.buf(fields)).buffer));
}

export class Cable {
  isPlugged = true;
  /** The share of bytes that are lost or changed, half each. */
  noise = 0;
  /** Sees what each end sends, before the noise. */
  onBytes: (from: 0 | 1, bytes: string) => void = () => {};

  readonly #ends: [End, End];
  readonly #random: () => number;

  constructor(first: End, second: End, random = Math.random) {
    this.#ends = [first, second];
    this.#random = random;
    for (const from of [0, 1] as const) {
      this.#ends[from].board.onCable = (bytes) => {
        this.onBytes(from, bytes);
        if (this.isPlugged) this.#ends[1 - from].board.receiveFromCable(this.#withNoise(bytes));
      };
    }
  }

  /** Runs both ends in step, for `ms` or until `done()` holds. Returns whether it held. */
  run(ms: number, done?: () => boolean): boolean {
    const starts = this.#ends.map(({ board }) => board.ms);
    for (let passed = 0; passed < ms;) {
      passed = Math.min(ms, passed + STEP_MS);
      this.#ends.forEach((end, at) => end.run(Math.max(0, starts[at] + passed - end.board.ms)));
      if (done?.()) return true;
    }
    return false;
  }

  #withNoise(bytes: string): string {
    return bytes.replace(/[^]/g, (byte) => {
      const chance = this.#random();
      if (chance >= this.noise) return byte;
      return chance < this.noise / 2 ? '' : String.fromCharCode(byte.charCodeAt(0) ^ (1 + 255 * this.#random()));
    });
  }
}
