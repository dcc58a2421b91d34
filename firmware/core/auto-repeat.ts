// Moves the piece left and right, and repeats the move while the button is held (DAS and ARR).
import { NEVER } from '../math';
import type { Game } from './game';
import { updateLockDelayAfterMove } from './gravity';
import { GameEvent, Input, LastMove } from './types';
import { landingRow } from './well';

/** An instant repeat tries again this often, for a piece that has turned, fallen or just entered. */
const INSTANT_RETRY_MS = 17;

export function pressDirection(game: Game, input: Input): void {
  holdDirection(game, input);
  shift(game);
}

function shift(game: Game): void {
  const x = game.x + game.direction;
  const landingY = landingRow(game, game.shape, x, game.y);
  if (landingY >= game.y) {
    game.x = x;
    game.landingY = landingY;
    game.lastMove = LastMove.Slide;
    game.events |= GameEvent.Shifted;
    updateLockDelayAfterMove(game);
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
  if (game.repeatAt === game.now) slideToWall(game);
  shift(game);
}

/** The last step is an ordinary shift, so that the whole way counts as one move. */
function slideToWall(game: Game): void {
  let x = game.x;
  while (landingRow(game, game.shape, x + game.direction, game.y) >= game.y) x += game.direction;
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
