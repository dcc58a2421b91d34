// The rules, as a library. This is all of it that other folders may import.
export { apply, isOver, nextDeadline } from './apply';
export type { Game, Lock, Options, Snapshot } from './game';
export { FIRST_MASKS, MASKS } from './masks';
export { MODE_NAMES, MODES, type Mode } from './modes.baked';
export { GameEvent, Input, Phase, Piece, type Events } from './names';
export { isPossible } from './possible';
export { LEFT, TOP } from './rows';
export type { Handling } from './rule-set';
export { LATER_RUNS, RUN_LENGTHS, RUN_STARTS } from './runs.baked';
export { POSE_SHAPES, SHAPE_HEIGHTS, SHAPE_MASKS, SHAPE_WIDTHS } from './shapes.baked';
export { newGame, restoreGame, RULE_SETS } from './start';
