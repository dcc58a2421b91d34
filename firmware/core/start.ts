import { max, NEVER } from '../math';
import { CLASSIC } from './classic';
import { random, seedGenerator } from './dealer';
import type { Game, Motion, Options, Snapshot } from './game';
import { dealtRow } from './garbage';
import { takeUpSpeed } from './gravity';
import { enterNext } from './life';
import { MODERN } from './modern';
import { modeAt } from './mode-table.baked';
import { Phase, Piece } from './names';
import { stopRepeat } from './repeat';
import { LINES_A_LEVEL } from './rule-set';
import { POSE_SHAPES } from './shapes.baked';
import { buildWell, restingRow, rowWithHole } from './well';

export const RULE_SETS = [MODERN, CLASSIC];

/** The same seed, options and inputs always give the same game. */
export function newGame(seed: number, options: Options): Game {
  const game = {} as Game;
  newGameIn(game, seed, options);
  return game;
}

/** The game shares nothing with the snapshot. */
export function restoreGame(snapshot: Snapshot, options: Options): Game {
  const game = {} as Game;
  restoreGameIn(game, snapshot, options);
  return game;
}

/** This and `restoreGameIn` are for a caller that keeps one object for all its games. Nothing of the last is left. */
export function newGameIn(game: Game, seed: number, options: Options): void {
  takeOptions(game, options);
  seedGenerator(game, seed);
  game.holeState = seed & 0xffff;
  game.now = game.score = game.lines = game.combo = game.lockAt = game.restartsLeft = game.rowsDealt = 0;
  game.backToBack = false;
  game.bag = [];
  game.queue = [];
  game.heldPiece = Piece.None;
  game.remaining = game.goal;
  settle(game, garbage(game, game.mode.goalGarbage && game.goal));
  enterNext(game);
}

export function restoreGameIn(game: Game, snapshot: Snapshot, options: Options): void {
  takeOptions(game, options);
  game.holeState = 0;
  game.now = snapshot.now;
  game.phase = snapshot.phase;
  game.stepAt = snapshot.stepAt;
  game.pose = snapshot.pose;
  game.x = snapshot.x;
  game.y = snapshot.y;
  game.lastMove = snapshot.lastMove;
  game.grounded = snapshot.grounded;
  game.lockAt = snapshot.lockAt;
  game.restartsLeft = snapshot.restartsLeft;
  game.lowestRow = snapshot.lowestRow;
  game.randomState = snapshot.randomState;
  game.bag = snapshot.bag.slice();
  game.queue = snapshot.queue.slice();
  game.heldPiece = snapshot.heldPiece;
  game.holdUsed = snapshot.holdUsed;
  game.score = snapshot.score;
  game.lines = snapshot.lines;
  game.remaining = snapshot.remaining;
  game.combo = snapshot.combo;
  game.backToBack = snapshot.backToBack;
  game.rowsDealt = snapshot.rowsDealt;
  settle(game, snapshot.stack);
  for (let back = snapshot.rowsWaiting || 0; back; back--) game.waitingRows.push(dealtRow(game, game.rowsDealt - back));
  if (snapshot.motion) takeUpMotion(game, snapshot.motion);
  game.shape = POSE_SHAPES[game.pose];
  game.restY = game.phase === Phase.Falling ? restingRow(game, game.shape, game.x, game.y) : game.y;
}

function takeUpMotion(game: Game, motion: Motion): void {
  game.direction = motion.direction;
  game.earlierDirection = motion.earlierDirection;
  if (motion.direction) game.repeatAt = motion.repeatAt;
  game.dropGuardUntil = motion.dropGuardUntil;
  game.softDropping = motion.softDropping;
  takeUpSpeed(game);
}

function takeOptions(game: Game, options: Options): void {
  game.options = options;
  game.rules = RULE_SETS[options.rulesIndex];
  game.mode = modeAt(options.modeIndex);
  game.handling = game.rules.chooseHandling(options.handling);
  game.goal = game.mode.goalLines || (game.mode.goalGarbage * options.wellHeight) | 0;
  game.endAt = game.mode.limitMs || NEVER;
}

/** Works out the rest of a game in which no button is held. */
function settle(game: Game, stack: ArrayLike<number>): void {
  buildWell(game, game.options.wellWidth, game.options.wellHeight, stack);
  const firstRise = game.mode.keepsLevel ? NEVER : game.rules.linesToFirstRise(game.options.startLevel);
  const rises = max(0, ((game.lines - firstRise) / LINES_A_LEVEL + 1) | 0);
  game.level = game.options.startLevel + rises;
  game.nextLevelAt = firstRise + rises * LINES_A_LEVEL;
  game.softDropping = false;
  game.lastLock = { y: 0, fullRows: 0 };
  game.isMatch = false;
  game.waitingRows = [];
  game.dropGuardUntil = game.rowsSent = game.events = 0;
  stopRepeat(game);
  takeUpSpeed(game);
}

/** Rows with one hole each, never above the last. */
function garbage(game: Game, count: number): number[] {
  const width = game.options.wellWidth;
  const stack = [];
  let hole = random(game, width);
  while (stack.length < count) {
    hole = (hole + 1 + random(game, width - 1)) % width;
    stack.push(rowWithHole(hole));
  }
  return stack;
}
