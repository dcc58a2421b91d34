import { max } from '../math';
import type { Game, Lock } from './game';
import { takeUpSpeed } from './gravity';
import { GameEvent, Spin } from './names';
import { CLASSIC_POINTS, CLEAR_POINTS, MINI_SPIN_POINTS, PERFECT_CLEAR_POINTS, SPIN_POINTS } from './rules.baked';
import { attack } from './versus';

/** Keeps the score inside a 32-bit integer. */
const HIGHEST_SCORE = 999999999;

/** Scores a lock that cleared lines or was a spin. Modern pays at the level before it, and Classic at the one after. */
export function tallyLock(game: Game, cleared: number, spin: Spin): void {
  game.lines += cleared;
  const level = game.mode.keepsLevel ? game.level : game.rules.levelAfter(game.options.startLevel, game.lines);
  game.score += game.rules.hasBonuses
    ? modernPoints(game, cleared, spin) * game.level
    : CLASSIC_POINTS[cleared] * (level + 1);
  if (game.score > HIGHEST_SCORE) game.score = HIGHEST_SCORE;
  if (spin !== Spin.None) game.events |= GameEvent.TSpin;
  if (cleared) {
    if (game.waitingRows) attack(game, cleared, spin);
    game.combo++;
    game.backToBack = cleared === 4 || spin !== Spin.None;
    game.events |= cleared === 4 ? GameEvent.Cleared | GameEvent.Quad : GameEvent.Cleared;
  } else {
    game.combo = 0;
  }
  if (level > game.level) {
    game.level = level;
    game.events |= GameEvent.LevelUp;
    takeUpSpeed(game);
  }
}

function modernPoints(game: Game, cleared: number, spin: Spin): number {
  let points = (spin === Spin.None ? CLEAR_POINTS : spin === Spin.Mini ? MINI_SPIN_POINTS : SPIN_POINTS)[cleared];
  if (!cleared) return points;
  if (game.backToBack && (cleared === 4 || spin !== Spin.None)) {
    points += points >> 1;
    game.events |= GameEvent.BackToBack;
  }
  if (game.stackTop === game.floor) {
    points += PERFECT_CLEAR_POINTS[cleared === 4 && game.backToBack ? 5 : cleared];
    game.events |= GameEvent.PerfectClear;
  }
  if (!game.combo) return points;
  game.events |= GameEvent.Combo;
  return points + 50 * game.combo;
}

/** Where the goal is garbage, only the rows at the bottom count, not those that the player built. Returns what remains. */
export function countDown(game: Game, lock: Lock): number {
  const counted = lock.fullRows >> (game.mode.goalGarbage && max(0, game.floor - game.remaining - lock.y));
  // Takes off one for each of its four bits that is set.
  return (game.remaining = max(0, game.remaining - counted + (counted >> 1) + (counted >> 2) + (counted >> 3)));
}
