// Chooses the pieces. When it does so changes nothing, so it is done early, and a lock has nothing to choose.
import type { Game } from './game';
import { Piece } from './names';

/** Three previews, and one for the piece that enters before the queue is next filled. */
const QUEUE_LENGTH = 4;

export interface Generator {
  randomState: number;
}

export interface Dealer extends Generator {
  bag: Piece[];
  /** At least the next three pieces. */
  queue: Piece[];
}

export function seedGenerator(generator: Generator, seed: number): void {
  generator.randomState = seed ^ 0x2545f491 || 1;
  // Neighbouring seeds take a few rounds to drift apart.
  for (let round = 0; round < 4; round++) random(generator, 1);
}

/** A whole number from 0 up to but not including `limit`, by xorshift32. */
export function random(generator: Generator, limit: number): number {
  generator.randomState ^= generator.randomState << 13;
  generator.randomState ^= generator.randomState >>> 17;
  generator.randomState ^= generator.randomState << 5;
  return (generator.randomState >>> 8) % limit;
}

export function fillQueue(game: Game): void {
  while (game.queue[QUEUE_LENGTH - 1] === undefined) choosePiece(game);
}

function choosePiece(game: Game): void {
  if (!game.rules.dealsBags || !game.bag.length)
    game.bag = [Piece.Z, Piece.S, Piece.L, Piece.J, Piece.T, Piece.I, Piece.O];
  const place = random(game, game.bag.length);
  game.queue.push(game.bag.splice(place, 1)[0]);
}

export function takeNext(game: Game): Piece {
  fillQueue(game);
  return game.queue.shift()!;
}
