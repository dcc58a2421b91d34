import { expect } from 'vitest';
import {
  apply,
  Input,
  LEFT,
  nextDeadline,
  resetGame,
  resumeGame,
  RULE_SETS,
  SHAPE_MASKS,
  startGame,
  TOP,
} from '../../firmware/core';
import { cellsOf } from '../../firmware/core/geometry';
import { startFalling } from '../../firmware/core/gravity';
import { spawnPiece } from '../../firmware/core/piece';
import { buildWell, landingRow } from '../../firmware/core/well';
import { cellsIn, PIECE_NAMES } from '../../sim/bot/model';
import { MODES } from '../../sim/bot/save-file';

/** Each button's press and release. */
export const INPUTS = {
  left: [Input.PressLeft, Input.ReleaseLeft],
  right: [Input.PressRight, Input.ReleaseRight],
  down: [Input.PressDown, Input.ReleaseDown],
  drop: [Input.Drop, Input.None],
  a: [Input.TurnClockwise, Input.None],
  b: [Input.TurnBack, Input.None],
  hold: [Input.Hold, Input.None],
};

const bitsOf = (row) => parseInt(`1${row.replace(/[^#]/g, '0').replaceAll('#', '1')}`.padEnd(16, '1'), 2);

/** A game, with ways to set it up, press its buttons and look at it. */
export class Player {
  /** All that has happened so far. */
  events = 0;
  game = {};

  constructor({ rules = 'modern', mode = 'marathon', levelsUp = 0, seed = 1, width = 10, height = 20 } = {}) {
    const rulesIndex = Number(rules === 'classic');
    startGame(this.game, seed, {
      rulesIndex,
      modeIndex: MODES.indexOf(mode),
      startLevel: RULE_SETS[rulesIndex].firstLevel + levelsUp,
      handling: { repeatDelayMs: 167, repeatMs: 33, softDropFactor: 20 },
      wellWidth: width,
      wellHeight: height,
    });
  }

  /** `rows` stand on the floor: `#` is the stack, and `@` marks where the piece is. Without any, it enters. */
  place(name, turns, rows, changes = {}) {
    const { rules, floor, options } = this.game;
    const cells = cellsIn(rows.map((row) => row.replaceAll('#', '.').replaceAll('@', '#')));
    const [left, top] = [0, 1].map((axis) => (cells.length ? Math.min(...cells.map((cell) => cell[axis])) : 0));
    const piece = PIECE_NAMES.indexOf(name);
    const place = {
      pose: rules.firstPose + 4 * piece + turns,
      x: LEFT + left,
      y: cells.length ? floor - rows.length + top : 0,
      lastMove: 0,
    };
    resetGame(this.game, options);
    Object.assign(this.game, place, changes);
    // A position may have full rows, which no saved game has.
    expect(resumeGame(this.game, [], 0)).toBe(true);
    buildWell(this.game, rows.map(bitsOf));
    this.game.landingY = landingRow(this.game, this.game.shape, this.game.x, this.game.y);
    if (!cells.length) spawnPiece(this.game, piece);
    startFalling(this.game);
  }

  apply(input, ms = this.game.now) {
    this.events |= apply(this.game, ms, input);
  }

  push(button) {
    this.apply(INPUTS[button][0]);
  }

  release(button) {
    this.apply(INPUTS[button][1]);
  }

  tap(buttons) {
    for (const button of buttons.split(' ')) for (const input of INPUTS[button]) this.apply(input);
  }

  advance(ms) {
    this.apply(Input.None, ms);
  }

  wait(ms) {
    this.advance(this.game.now + ms);
  }

  get deadline() {
    return nextDeadline(this.game);
  }

  get piece() {
    return (this.game.pose - this.game.rules.firstPose) >> 2;
  }

  /** The pieces that come, from this one, when each is dropped into an empty well. */
  deal(count) {
    return Array.from({ length: count }, () => {
      const { piece } = this;
      this.place('O', 0, []);
      this.tap('drop');
      if (!this.game.rules.isModern) this.advance(this.deadline);
      return piece;
    });
  }

  pieceCells() {
    const { shape, x, y } = this.game;
    return cellsOf(SHAPE_MASKS[shape]).map((cell) => [x - LEFT + cell.x, y - TOP + cell.y]);
  }

  /** The bottom rows. */
  picture(count) {
    const { rows, floor, columns } = this.game;
    const piece = this.pieceCells().map(String);
    return Array.from({ length: count }, (_, at) => {
      const y = floor - count + at;
      const mark = (x) => ((rows[y] << x) & 0x4000 ? '#' : piece.includes(`${x},${y - TOP}`) ? '@' : '.');
      return Array.from({ length: columns }, (_, x) => mark(x)).join('');
    });
  }
}
