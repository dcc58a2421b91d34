// Left and right, and their repeat.
import { NEVER } from '../math';
import type { Game } from './game';
import { settleAfterMove } from './gravity';
import { GameEvent, Input, LastMove } from './names';
import { restingRow } from './well';

/** An instant repeat tries again this often, for a piece that has turned, fallen or just entered. */
const INSTANT_RETRY_MS = 17;

export function pressDirection(game: Game, input: Input): void {
  holdDirection(game, input);
  shift(game);
}

function shift(game: Game): void {
  const x = game.x + game.direction;
  const restY = restingRow(game, game.shape, x, game.y);
  if (restY >= game.y) {
    game.x = x;
    game.restY = restY;
    game.lastMove = LastMove.Slide;
    game.events |= GameEvent.Shifted;
    settleAfterMove(game);
  } else if (game.rules.blockedRepeatMs) {
    game.repeatAt = game.now + game.rules.blockedRepeatMs;
  }
}

export function holdDirection(game: Game, input: Input): void {
  game.earlierDirection = game.direction;
  game.direction = input === Input.PressLeft ? -1 : 1;
  game.repeatAt = game.now + game.handling.repeatDelayMs;
}

export function releaseDirection(game: Game, input: Input): void {
  const side = input === Input.ReleaseLeft ? -1 : 1;
  if (game.earlierDirection === side) game.earlierDirection = 0;
  if (game.direction !== side) return;
  game.direction = game.earlierDirection;
  game.earlierDirection = 0;
  game.repeatAt = game.direction ? game.now + game.handling.repeatDelayMs : NEVER;
}

export function repeatShift(game: Game): void {
  game.now = game.repeatAt;
  game.repeatAt += game.handling.repeatMs;
  if (game.repeatAt === game.now) slideAllButLast(game);
  shift(game);
}

/** The last step is an ordinary shift, so that the whole way counts as one move. */
function slideAllButLast(game: Game): void {
  let x = game.x;
  while (restingRow(game, game.shape, x + game.direction, game.y) >= game.y) x += game.direction;
  if (x !== game.x) game.x = x - game.direction;
  game.repeatAt += INSTANT_RETRY_MS;
}

export function charge(game: Game): void {
  if (game.direction) game.repeatAt = game.now + game.handling.repeatMs;
}

export function stopRepeat(game: Game): void {
  game.direction = game.earlierDirection = 0;
  game.repeatAt = NEVER;
}
