import { max, min, NEVER } from '../math';
import { random, seedGenerator } from './randomizer';
import type { Game, Options } from './game';
import { modeGarbageRow } from './garbage';
import { updateGravity } from './gravity';
import { spawnNext } from './lock';
import { modeAt } from './mode-table.baked';
import { Phase, Piece } from './types';
import { isValidGame } from './validate';
import { stopRepeat } from './auto-repeat';
import { chooseHandling, linesToFirstRise, LINES_A_LEVEL, RULE_SETS } from './rule-sets';
import { POSE_SHAPES } from './shapes.baked';
import { buildWell, landingRow, rowWithHole } from './well';

/** The same seed, options and inputs always give the same game. Nothing is left of what `game` was, which may be `{}`. */
export function startGame(game: Game, seed: number, options: Options): void {
  resetGame(game, options);
  seedGenerator(game, seed);
  game.holeState = seed & 0xffff;
  game.now = game.score = game.lines = game.combo = game.lockAt = game.restartsLeft = game.modeRowsQueued = 0;
  game.pieces = game.linesInFours = 0;
  game.backToBack = false;
  game.bag = [];
  game.queue = [];
  game.heldPiece = Piece.None;
  game.remaining = game.goal;
  deriveState(game, startingGarbage(game, game.mode.goalGarbage && game.goal));
  spawnNext(game);
}

/**
 * Sets the options, with no button held. To continue a saved game, set its `Progress` next, and then call `resumeGame`.
 */
export function resetGame(game: Game, options: Options): void {
  game.options = options;
  game.rules = RULE_SETS[options.rulesIndex];
  game.mode = modeAt(options.modeIndex);
  game.handling = chooseHandling(game.rules, options.handling);
  game.goal = game.mode.goalLines || (game.mode.goalGarbage * options.wellHeight) | 0;
  game.endAt = game.mode.limitMs || NEVER;
  game.softDropping = game.isMatch = false;
  game.lastLock = { y: 0, fullRows: 0 };
  game.waitingRows = [];
  game.pieces = game.linesInFours = NaN;
  game.dropGuardUntil = game.holeState = game.rowsSent = game.events = 0;
  stopRepeat(game);
}

/** `rowsWaiting` is how many of the mode's queued rows have not risen yet. Returns whether the state is valid. */
export function resumeGame(game: Game, stack: Uint16Array, rowsWaiting: number): boolean {
  if (!isValidGame(game, stack) || rowsWaiting > game.modeRowsQueued) return false;
  // The first release could save a lock deadline that was left over from the game before.
  game.lockAt = min(game.lockAt, game.now + game.rules.lockDelayMs);
  deriveState(game, stack);
  for (let back = rowsWaiting; back; back--) game.waitingRows.push(modeGarbageRow(game, game.modeRowsQueued - back));
  game.shape = POSE_SHAPES[game.pose];
  game.landingY = game.phase === Phase.Falling ? landingRow(game, game.shape, game.x, game.y) : game.y;
  return game.landingY >= game.y;
}

/** Works out the well, the level and its speed. */
function deriveState(game: Game, stack: ArrayLike<number>): void {
  buildWell(game, stack);
  const firstRise = game.mode.keepsLevel ? NEVER : linesToFirstRise(game.rules, game.options.startLevel);
  const rises = max(0, ((game.lines - firstRise) / LINES_A_LEVEL + 1) | 0);
  game.level = game.options.startLevel + rises;
  game.nextLevelAt = firstRise + rises * LINES_A_LEVEL;
  updateGravity(game);
}

/** Makes rows with one hole each. No hole is directly above the one before. */
function startingGarbage(game: Game, count: number): number[] {
  const width = game.options.wellWidth;
  const stack = [];
  let hole = random(game, width);
  while (stack.length < count) {
    hole = (hole + 1 + random(game, width - 1)) % width;
    stack.push(rowWithHole(hole));
  }
  return stack;
}
