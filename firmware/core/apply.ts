// `apply` is the only way to change a game. There is no frame tick: a game keeps deadlines, and runs those that are
// due.
import { max, min } from '../math';
import { fillQueue } from './randomizer';
import type { Game } from './game';
import { fall, fallUntil, updateLockDelayAfterMove, startSoftDrop, stopSoftDrop, startLockDelay } from './gravity';
import { changeHandling } from './handling';
import { endGame, spawnNext, hardDrop, hold, lockByTimer } from './lock';
import { GameEvent, Input, INPUT_MASK, Phase, type Events } from './types';
import { turnPiece } from './piece';
import { charge, holdDirection, pressDirection, releaseDirection, repeatShift, stopRepeat } from './auto-repeat';
import { receiveGarbage } from './garbage';

/** The next time at which the game changes by itself. */
export function nextDeadline(game: Readonly<Game>): number {
  return min(game.stepAt, game.repeatAt, game.endAt);
}

export function isOver(game: Readonly<Game>): boolean {
  return game.phase === Phase.ToppedOut || game.phase === Phase.Finished;
}

/** Runs all that is due by `ms`, and then the input. The clock never goes back, and stops when the game ends. */
export function apply(game: Game, ms: number, input: Input): Events {
  game.events = 0;
  if (ms < game.now) ms = game.now;
  while (nextDeadline(game) <= ms && !isOver(game)) runDeadline(game, ms);
  if (game.phase === Phase.Falling) {
    game.now = ms;
    ACTIONS[input & INPUT_MASK](game, input);
  } else {
    applyBetweenPieces(game, ms, input);
  }
  return game.events;
}

function runDeadline(game: Game, ms: number): void {
  if (game.stepAt <= game.repeatAt && game.stepAt <= game.endAt) {
    if (game.phase === Phase.Falling && game.y < game.landingY) fallUntil(game, min(ms, game.repeatAt, game.endAt));
    else stepWithoutFalling(game);
  } else if (game.repeatAt <= game.endAt) {
    repeatShift(game);
  } else {
    game.now = game.endAt;
    endGame(game, Phase.Finished);
  }
}

function stepWithoutFalling(game: Game): void {
  game.now = game.stepAt;
  if (game.phase !== Phase.Falling) spawnNext(game);
  else if (game.grounded || !game.rules.lockDelayMs) lockByTimer(game);
  else startLockDelay(game);
}

/** What each input does while a piece is falling, in the order of `Input`. */
const ACTIONS: ((game: Game, input: Input) => void)[] = [
  fillQueue,
  pressDirection,
  pressDirection,
  pressDown,
  hardDrop,
  turn,
  turn,
  hold,
  releaseDirection,
  releaseDirection,
  stopSoftDrop,
  releaseAll,
  charge,
  giveUp,
  receiveGarbage,
  changeHandling,
];

/** Between pieces a button counts as held, but what it does waits for the piece. */
function applyBetweenPieces(game: Game, ms: number, input: Input): void {
  if (isOver(game)) return;
  game.now = ms;
  if (input === Input.PressLeft || input === Input.PressRight) holdDirection(game, input);
  else if (input === Input.PressDown) startSoftDrop(game);
  else if (input !== Input.Drop && input !== Input.TurnClockwise && input !== Input.TurnBack && input !== Input.Hold) {
    ACTIONS[input & INPUT_MASK](game, input);
  }
  game.repeatAt = max(game.repeatAt, game.stepAt);
}

function pressDown(game: Game): void {
  startSoftDrop(game);
  if (game.y < game.landingY) fall(game, 1);
  else if (!game.grounded) lockByTimer(game);
}

function turn(game: Game, input: Input): void {
  if (!turnPiece(game, input === Input.TurnClockwise ? 1 : -1)) return;
  game.events |= GameEvent.Turned;
  updateLockDelayAfterMove(game);
}

function releaseAll(game: Game): void {
  stopRepeat(game);
  stopSoftDrop(game);
  fillQueue(game);
}

function giveUp(game: Game): void {
  endGame(game, Phase.ToppedOut);
}
