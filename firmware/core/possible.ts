// Whether a snapshot from outside can be played on. One that cannot might hang the game.
import type { Options, Snapshot } from './game';
import { MODE_COUNT, modeAt } from './mode-table.baked';
import { LastMove, Phase, Piece } from './names';
import { FULL_ROW, LEFT, TOP } from './rows';
import { CLASSIC_POSES, POSE_SHAPES, SHAPE_MASKS } from './shapes.baked';
import { RULE_SETS } from './start';
import { emptyRowOf } from './well';

const HIGHEST_START_LEVEL = 29;
/** No step of a game is as far off as this. */
const FAR_MS = 2000;
const LONGEST_GAME_MS = 1900000000;

function within(value: number, least: number, most: number): boolean {
  return value >= least && value <= most;
}

function isStackSound(stack: ArrayLike<number>, emptyRow: number): boolean {
  for (let at = 0; at < stack.length; at++) {
    if (stack[at] === FULL_ROW || (stack[at] & emptyRow) !== emptyRow) return false;
  }
  return true;
}

function isMotionSound({ motion, now }: Snapshot): boolean {
  if (!motion || !(motion.direction || motion.earlierDirection)) return true;
  return within(motion.direction, -1, 1) && within(motion.earlierDirection, -1, 1) && motion.repeatAt >= now;
}

function pieceFits({ pose, x, y, stack }: Snapshot, floor: number, emptyRow: number): boolean {
  let at = y - floor + stack.length;
  for (let mask = SHAPE_MASKS[POSE_SHAPES[pose]]; mask; mask = (mask & 0xfff) << 4) {
    if (at >= stack.length || (at < 0 ? emptyRow : stack[at]) & ((mask & 0xf000) >> x)) return false;
    at++;
  }
  return true;
}

export function arePossible(options: Options): boolean {
  const rules = RULE_SETS[options.rulesIndex];
  return rules && options.modeIndex < MODE_COUNT && within(options.startLevel, rules.firstLevel, HIGHEST_START_LEVEL);
}

export function isPossible(snapshot: Snapshot, options: Options): boolean {
  const rules = RULE_SETS[options.rulesIndex];
  const floor = TOP + options.wellHeight;
  const emptyRow = emptyRowOf(options.wellWidth);
  if (!arePossible(options)) return false;
  const mode = modeAt(options.modeIndex);
  return (
    within(snapshot.pose - rules.firstPose, 0, CLASSIC_POSES - 1) &&
    within(snapshot.x, LEFT, options.wellWidth) &&
    within(snapshot.y, 0, floor - 1) &&
    within(snapshot.now, 0, mode.limitMs || LONGEST_GAME_MS) &&
    within(snapshot.stepAt - snapshot.now, -FAR_MS, FAR_MS) &&
    snapshot.lockAt - snapshot.now <= FAR_MS &&
    (!(mode.goalLines || mode.goalGarbage) || within(snapshot.remaining, 1, mode.goalLines || options.wellHeight)) &&
    isMotionSound(snapshot) &&
    (snapshot.rowsWaiting || 0) <= snapshot.rowsDealt &&
    snapshot.score >= 0 &&
    snapshot.lines >= 0 &&
    snapshot.randomState !== 0 &&
    snapshot.lastMove <= LastMove.LastKick &&
    snapshot.heldPiece <= Piece.None &&
    snapshot.bag.length <= Piece.None &&
    within(snapshot.queue.length, 3, 4) &&
    snapshot.bag.concat(snapshot.queue).indexOf(Piece.None) < 0 &&
    snapshot.stack.length > options.wellHeight &&
    isStackSound(snapshot.stack, emptyRow) &&
    (snapshot.phase === Phase.Falling ? pieceFits(snapshot, floor, emptyRow) : snapshot.phase === Phase.Waiting)
  );
}
