import { NEVER } from '../math';
import { CLASSIC } from './classic';
import { newGenerator, random, type Generator } from './dealer';
import type { Game, Options, Progress, Snapshot } from './game';
import { takeUpSpeed } from './gravity';
import { enterNext } from './life';
import { MODERN } from './modern';
import { modeAt } from './modes';
import { LastMove, Phase, Piece } from './names';
import { FULL_ROW, LEFT } from './rows';
import { POSE_SHAPES } from './shapes.baked';
import { newWell, restingRow } from './well';

export const RULE_SETS = [MODERN, CLASSIC];

/** The same seed, options and inputs always give the same game. */
export function newGame(seed: number, options: Options): Game {
  const game = gameToCome(seed, options);
  enterNext(game);
  return game;
}

/** The same, but that its first piece enters with the first `apply`. */
export function gameToCome(seed: number, options: Options): Game {
  const generator = newGenerator(seed);
  const stack = garbage(generator, options.wellWidth, garbageRows(options));
  return gameOf(options, stack, {
    now: 0,
    phase: Phase.Waiting,
    stepAt: 0,
    pose: 0,
    x: 0,
    y: 0,
    lastMove: LastMove.Slide,
    grounded: false,
    lockAt: 0,
    restartsLeft: 0,
    lowestRow: 0,
    randomState: generator.randomState,
    bag: [],
    queue: [],
    heldPiece: Piece.None,
    holdUsed: false,
    score: 0,
    lines: 0,
    remaining: goalOf(options),
    combo: 0,
    backToBack: false,
  });
}

/** The game shares nothing with the snapshot. */
export function restoreGame(snapshot: Snapshot, options: Options): Game {
  const game = gameOf(options, snapshot.stack, snapshot);
  game.bag = snapshot.bag.slice();
  game.queue = snapshot.queue.slice();
  if (game.phase === Phase.Falling) game.restY = restingRow(game, game.shape, game.x, game.y);
  return game;
}

function garbageRows(options: Options): number {
  return (modeAt(options.modeIndex).goalGarbage * options.wellHeight) | 0;
}

function goalOf(options: Options): number {
  return modeAt(options.modeIndex).goalLines || garbageRows(options);
}

/** Rows with one hole each, never above the last. */
function garbage(generator: Generator, width: number, count: number): number[] {
  const stack = [];
  let hole = random(generator, width);
  while (stack.length < count) {
    hole = (hole + 1 + random(generator, width - 1)) % width;
    stack.push(FULL_ROW ^ (0x8000 >> (LEFT + hole)));
  }
  return stack;
}

function gameOf(options: Options, stack: ArrayLike<number>, progress: Progress): Game {
  const rules = RULE_SETS[+options.rulesIndex];
  const mode = modeAt(options.modeIndex);
  const handling = rules.chooseHandling(options.handling);
  const well = newWell(options.wellWidth, options.wellHeight, stack);
  const level = rules.levelAfter(options.startLevel, mode.keepsLevel ? 0 : progress.lines);
  const goal = goalOf(options);
  const shape = POSE_SHAPES[progress.pose];
  const game: Game = {
    options,
    rules,
    mode,
    handling,
    rows: well.rows,
    skyline: well.skyline,
    stackTop: well.stackTop,
    floor: well.floor,
    columns: well.columns,
    level,
    goal,
    shape,
    endAt: mode.limitMs || NEVER,
    now: progress.now,
    phase: progress.phase,
    stepAt: progress.stepAt,
    pose: progress.pose,
    x: progress.x,
    y: progress.y,
    restY: progress.y,
    lastMove: progress.lastMove,
    grounded: progress.grounded,
    lockAt: progress.lockAt,
    restartsLeft: progress.restartsLeft,
    lowestRow: progress.lowestRow,
    randomState: progress.randomState,
    bag: progress.bag,
    queue: progress.queue,
    heldPiece: progress.heldPiece,
    holdUsed: progress.holdUsed,
    score: progress.score,
    lines: progress.lines,
    remaining: progress.remaining,
    combo: progress.combo,
    backToBack: progress.backToBack,
    gravityMs: 0,
    rowMs: 0,
    softDropping: false,
    direction: 0,
    earlierDirection: 0,
    repeatAt: NEVER,
    lastLock: undefined,
    dropGuardUntil: 0,
    events: 0,
  };
  takeUpSpeed(game);
  return game;
}
