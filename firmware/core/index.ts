// The game's rules. Other folders may import only what this file exports.
export { apply, isOver, nextDeadline } from './apply';
export type { Game, Options } from './game';
export { handlingInput, fieldOfChange, handlingOf, valueOfChange } from './handling';
export { FIRST_MASKS, MASKS } from './masks';
export { MODE_COUNT, MODE_NAMES, MODE_WORDS, modeAt, type Mode } from './mode-table.baked';
export { modeFault } from './validate-mode';
export { GameEvent, Input, INPUT_BITS, INPUT_MASK, Phase, Piece, type Events, type Handling } from './types';
export { areValidOptions } from './validate';
export { LEFT, TOP } from './rows';
export { TICKS_PER_MS } from './rules.baked';
export { POSE_SHAPES, SHAPE_HEIGHTS, SHAPE_MASKS, SHAPE_WIDTHS } from './shapes.baked';
export { RULE_SETS } from './rule-sets';
export { resetGame, resumeGame, startGame } from './start';
export { garbageInput } from './garbage';
