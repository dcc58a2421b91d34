// The bot as a player in a match. It remembers nothing, so garbage or a pause cannot mislead it.
import { LEFT, SHAPE_MASKS, TOP } from '../../firmware/core';
import type { ButtonName } from '../../hardware/boards';
import { LAYOUTS } from '../../hardware/layouts';
import { FakeBoard } from '../espruino/fake-board';
import type { Handheld } from '../handheld';
import { withService } from '../service';
import { HEADROOM, PIECE_NAMES, Well, type Cell, type Piece } from './model';
import { attackingEvaluation, crampedEvaluation, plan, safeEvaluation } from './planner';

export const STRENGTHS = {
  easy: { pressMs: 260, thinkMs: 900, evaluate: safeEvaluation },
  fair: { pressMs: 150, thinkMs: 450, evaluate: attackingEvaluation },
  hard: { pressMs: 70, thinkMs: 230, evaluate: attackingEvaluation },
};
export type Strength = keyof typeof STRENGTHS;

const HELD_MS = 30;
const ENTRY_ROWS = 2;
const LOW_WELL = 12;

/** Its handheld must have the ghost switched off. */
export class Opponent {
  strength: Strength;
  /** Called before each press. */
  onPress: (button: ButtonName) => void = () => {};

  readonly #handheld: Handheld;
  readonly #set: Handheld['set'];
  #held?: ButtonName;
  #nextAtMs = 0;

  /** `buttons` is the handheld, or what presses its buttons. */
  constructor(handheld: Handheld, strength: Strength, buttons: Pick<Handheld, 'set'> = handheld) {
    this.#handheld = handheld;
    this.strength = strength;
    this.#set = buttons.set.bind(buttons);
  }

  /** To be called every few milliseconds. It presses nothing unless `isInPlay()`. */
  update(isInPlay: () => boolean): void {
    const { ms } = this.#handheld.board;
    const { pressMs, thinkMs } = STRENGTHS[this.strength];
    if (ms < this.#nextAtMs) return;
    if (this.#held) {
      this.#set(this.#held, false);
      this.#nextAtMs = ms + (this.#held === 'drop' ? thinkMs : pressMs - HELD_MS);
      this.#held = undefined;
      return;
    }
    this.#nextAtMs = ms + HELD_MS;
    if (!isInPlay()) return;
    this.#held = this.#choose();
    this.onPress(this.#held);
    this.#set(this.#held, true);
  }

  #choose(): ButtonName {
    const { board, config } = this.#handheld;
    const isEntryHidden = LAYOUTS[config.layout].well.y < ENTRY_ROWS;
    return isEntryHidden && board instanceof FakeBoard ? this.#chooseByAsking(board) : this.#chooseByLooking();
  }

  /**
   * On small layouts pieces spawn out of sight, and could touch the stack before the bot has seen them. So it asks the
   * firmware.
   */
  #chooseByAsking(board: FakeBoard): ButtonName {
    const { width, height } = LAYOUTS[this.#handheld.config.layout].well;
    const rows = this.#handheld.status()!.rows.split(',').map(Number);
    const well = new Well('modern', width, height);
    well.grid.forEach((row, y) => row.forEach((_, x) => (row[x] = Boolean((rows[y] << (LEFT + x)) & 0x8000))));
    const cells: Cell[] = [];
    withService(board, ({ piece: { shape, x, y } }) => {
      for (let bit = 0; bit < 16; bit++)
        if ((SHAPE_MASKS[shape] << bit) & 0x8000) cells.push([x - LEFT + (bit & 3), y - TOP + (bit >> 2)]);
    });
    return this.#move(well, cells);
  }

  #move(well: Well, falling: Cell[]): ButtonName {
    const piece = pieceOf(falling, well);
    const evaluate = well.height < LOW_WELL ? crampedEvaluation : STRENGTHS[this.strength].evaluate;
    return (piece && plan(well, piece, evaluate)[0]) ?? 'drop';
  }

  #chooseByLooking(): ButtonName {
    const { well: place, widgets } = LAYOUTS[this.#handheld.config.layout];
    // Without a place of their own, the meters are drawn over the top row.
    const top = widgets.waiting ? -Math.min(ENTRY_ROWS, place.y) : 1;
    const lit: Cell[] = [];
    for (let y = top; y < place.height; y++) {
      for (let x = 0; x < place.width; x++) if (this.#handheld.lit(place.x + x, place.y + y)) lit.push([x, y]);
    }
    const falling = lit.length ? joinedTo(lit[0], lit) : [];
    if (top > -ENTRY_ROWS && (!lit.length || lit[0][1] > top + ENTRY_ROWS + 4 || falling.length < 4)) return 'down';

    const well = new Well('modern', place.width, place.height);
    for (const cell of lit) well.grid[cell[1] + HEADROOM][cell[0]] = !falling.includes(cell);
    return this.#move(well, falling);
  }
}

/** Returns the cells that are connected to the given one, in the order of `cells`. */
function joinedTo(first: Cell, cells: Cell[]): Cell[] {
  const joined = new Set([first]);
  for (const [x, y] of joined) {
    for (const cell of cells) if (Math.abs(cell[0] - x) + Math.abs(cell[1] - y) === 1) joined.add(cell);
  }
  return cells.filter((cell) => joined.has(cell));
}

/** Returns undefined if the piece touches the stack. */
function pieceOf(cells: Cell[], well: Well): Piece | undefined {
  const byRows = (a: Cell, b: Cell): number => a[1] - b[1] || a[0] - b[0];
  return PIECE_NAMES.flatMap((name) =>
    [0, 1, 2, 3].map((turns) => {
      const [[x, y]] = well.cells({ name, turns, x: 0, y: 0 }).sort(byRows);
      return { name, turns, x: (cells[0]?.[0] ?? 0) - x, y: (cells[0]?.[1] ?? 0) - y };
    }),
  ).find((piece) => `${well.cells(piece).sort(byRows)}` === `${cells}`);
}
