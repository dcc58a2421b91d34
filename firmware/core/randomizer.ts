// Chooses the pieces. The queue is filled between presses, so that a lock does not have to wait for it.
import type { Game } from './game';
import { Piece } from './types';

/** Three previews, and one for the piece that enters before the queue is next filled. */
const QUEUE_LENGTH = 4;

export function seedGenerator(game: Game, seed: number): void {
  game.randomState = seed ^ 0x2545f491 || 1;
  // Neighbouring seeds take a few rounds to drift apart.
  for (let round = 0; round < 4; round++) random(game, 1);
}

/** A whole number from 0 up to but not including `limit`, by xorshift32. */
export function random(game: Game, limit: number): number {
  game.randomState ^= game.randomState << 13;
  game.randomState ^= game.randomState >>> 17;
  game.randomState ^= game.randomState << 5;
  return (game.randomState >>> 8) % limit;
}

export function fillQueue(game: Game): void {
  while (game.queue[QUEUE_LENGTH - 1] === undefined) choosePiece(game);
}

function choosePiece(game: Game): void {
  if (!game.rules.isModern || !game.bag.length)
    game.bag = [Piece.Z, Piece.S, Piece.L, Piece.J, Piece.T, Piece.I, Piece.O];
  const place = random(game, game.bag.length);
  game.queue.push(game.bag.splice(place, 1)[0]);
}

export function takeNext(game: Game): Piece {
  fillQueue(game);
  return game.queue.shift()!;
}
