// Checks a game that was loaded from a save or a replay. An invalid one could hang the core.
import type { Game, Options } from './game';
import { MODE_COUNT } from './mode-table.baked';
import { LastMove, Phase, Piece } from './types';
import { FULL_ROW, LEFT, TOP } from './rows';
import { RULE_SETS } from './rule-sets';
import { CLASSIC_POSES } from './shapes.baked';
import { emptyRowOf } from './well';

const HIGHEST_START_LEVEL = 29;
/** No valid deadline is further from the game's time than this. */
const FAR_MS = 2000;
const LONGEST_GAME_MS = 1900000000;

function within(value: number, least: number, most: number): boolean {
  return value >= least && value <= most;
}

export function areValidOptions(options: Options): boolean {
  const rules = RULE_SETS[options.rulesIndex];
  return rules && options.modeIndex < MODE_COUNT && within(options.startLevel, rules.firstLevel, HIGHEST_START_LEVEL);
}

export function isValidGame(game: Game, stack: Uint16Array): boolean {
  const emptyRow = emptyRowOf(game.options.wellWidth);
  return (
    game.phase <= Phase.Waiting &&
    within(game.pose - game.rules.firstPose, 0, CLASSIC_POSES - 1) &&
    within(game.x, LEFT, game.options.wellWidth) &&
    game.y < TOP + game.options.wellHeight &&
    within(game.now, 0, game.mode.limitMs || LONGEST_GAME_MS) &&
    within(game.stepAt - game.now, -FAR_MS, FAR_MS) &&
    (!game.goal || within(game.remaining, 1, game.mode.goalLines || game.options.wellHeight)) &&
    within(game.direction, -1, 1) &&
    within(game.earlierDirection, -1, 1) &&
    game.repeatAt >= game.now &&
    game.score >= 0 &&
    game.lines >= 0 &&
    game.randomState !== 0 &&
    game.lastMove <= LastMove.LastKick &&
    game.heldPiece <= Piece.None &&
    game.bag.length <= Piece.None &&
    within(game.queue.length, 3, 4) &&
    game.bag.concat(game.queue).indexOf(Piece.None) < 0 &&
    stack.findIndex((row) => row === FULL_ROW || (row & emptyRow) !== emptyRow) < 0
  );
}
