import type { Game } from './game';
import { updateGravity } from './gravity';
import { GameEvent, Spin } from './types';
import { LINES_A_LEVEL } from './rule-sets';
import { CLASSIC_POINTS, CLEAR_POINTS, MINI_SPIN_POINTS, PERFECT_CLEAR_POINTS, SPIN_POINTS } from './rules.baked';
import { attack } from './garbage';

/** Keeps the score inside a 32-bit integer. */
const HIGHEST_SCORE = 999999999;

/** Scores a lock that cleared lines or was a spin. Modern pays at the level before it, and Classic at the one after. */
export function scoreLock(game: Game, cleared: number, spin: Spin): void {
  game.lines += cleared;
  if (cleared === 4) game.linesInFours += 4;
  if (game.goal) game.remaining -= game.mode.goalGarbage ? garbageRowsCleared(game) : cleared;
  if (spin !== Spin.None) game.events |= GameEvent.TSpin;
  game.score += game.rules.isModern
    ? modernPoints(game, cleared, spin) * game.level
    : CLASSIC_POINTS[cleared] * (game.level + 1 + +(game.lines >= game.nextLevelAt));
  if (game.score > HIGHEST_SCORE) game.score = HIGHEST_SCORE;
  if (cleared) {
    if (game.isMatch || game.waitingRows.length) attack(game, cleared, spin);
    game.combo++;
    game.backToBack = cleared === 4 || spin !== Spin.None;
    game.events |= cleared === 4 ? GameEvent.Cleared | GameEvent.Quad : GameEvent.Cleared;
  } else {
    game.combo = 0;
  }
  if (game.lines >= game.nextLevelAt) {
    game.level++;
    game.nextLevelAt += LINES_A_LEVEL;
    game.events |= GameEvent.LevelUp;
    updateGravity(game);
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

/** Only the rows at the bottom are garbage, not those that the player built. */
function garbageRowsCleared(game: Game): number {
  let count = 0;
  for (let row = 0; row < 4; row++) {
    if (game.lastLock.y + row >= game.floor - game.remaining) count += (game.lastLock.fullRows >> row) & 1;
  }
  return count;
}
