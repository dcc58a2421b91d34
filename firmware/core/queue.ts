import { Piece } from './names';
import { rules } from './rules';

// The bag and the queue are lists packed into one integer, three bits a piece, the first one lowest.
const FULL_BAG = 0o6543210;
/** Three previews, and one for the piece that enters before the queue is next filled. */
const QUEUE_LENGTH = 4;

export let randomState = 1;
export let bag = 0;
export let bagSize = 0;
export let queue = 0;
export let queueSize = 0;

/** A whole number from 0 up to but not including `limit`, by xorshift32. */
export function random(limit: number): number {
  randomState ^= randomState << 13;
  randomState ^= randomState >>> 17;
  randomState ^= randomState << 5;
  return (randomState >>> 8) % limit;
}

export function restoreQueue(state: number, inBag: number, inBagCount: number, queued: number, count: number): void {
  randomState = state;
  bag = inBag;
  bagSize = inBagCount;
  queue = queued;
  queueSize = count;
}

export function seedQueue(seed: number): void {
  restoreQueue(seed ^ 0x2545f491 || 1, 0, 0, 0, 0);
  // Neighbouring seeds take a few rounds to drift apart.
  for (let round = 0; round < 4; round++) random(1);
}

/** Chooses the coming pieces. Call it while a piece falls, so that a lock has nothing to choose. */
export function fillQueue(): void {
  while (queueSize < QUEUE_LENGTH) {
    if (!bagSize || !rules.dealsBags) {
      bag = FULL_BAG;
      bagSize = Piece.None;
    }
    const place = 3 * random(bagSize--);
    queue |= ((bag >> place) & 7) << (3 * queueSize++);
    bag = (bag & ((1 << place) - 1)) | ((bag >> (place + 3)) << place);
  }
}

export function takeNext(): Piece {
  if (queueSize < QUEUE_LENGTH) fillQueue();
  const next = queue & 7;
  queue >>= 3;
  queueSize--;
  return next;
}
