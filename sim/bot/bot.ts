// A player that sees only the LEDs, and checks after every press that the piece did exactly what it should.
import { ghostCells } from '../../firmware/art/packing';
import type { ButtonName } from '../../hardware/boards';
import { LAYOUTS } from '../../hardware/layouts';
import type { Handheld } from '../handheld';
import { PIECE_NAMES, Well, type Cell, type Piece, type RulesName } from './model';
import { afterMove, plan, safeEvaluation, type Move } from './planner';

const LOOK_EVERY_MS = 10;
const ANSWER_MS = 100;
/** Longer than Classic's longest wait for a piece. */
const ENTRY_MS = 800;
/** Any sooner, and the handheld takes two drops for one. */
const BETWEEN_DROPS_MS = 115;
/**
 * The animation of a plain clear takes this long. Longer ones are over by the time that the next piece can be
 * recognised.
 */
const CLEAR_MS = 200;
const GHOST_PERIOD_MS = 900;
const ENTRY_ROWS = 2;

export class Bot {
  well: Well;
  pieces = 0;
  lines = 0;
  /** How long a button is held, and how long the bot waits after it. */
  rhythm: () => [heldMs: number, afterMs: number] = () => [20, 20];
  evaluate: (well: Well, piece: Piece) => number = safeEvaluation;
  /** Called before a press, with a test of whether the LEDs show its result yet. */
  onPress: (action: Move | 'drop' | 'clear', isAnswered: () => boolean) => void = () => {};
  /** Given the cells where the piece would land, returns the ways in which its ghost can look. */
  ghostsOf = (cells: Cell[]): Cell[][] => [[], cells, ghostCells(cells)];
  /** What the well can be after a lock that clears nothing. In a match, garbage may rise. */
  wellsAfterLock = (well: Well): Well[] => [well];
  /** Whether the game is known to be over. In a match the well stays up, with the last piece, until the rival answers. */
  isOut = (): boolean => false;

  readonly #handheld: Handheld;
  #droppedAtMs = -Infinity;

  /** For a game that has just begun, on an empty well unless it is told otherwise. */
  constructor(handheld: Handheld, rules: RulesName = 'modern') {
    const { width, height } = LAYOUTS[handheld.config.layout].well;
    this.#handheld = handheld;
    this.well = new Well(rules, width, height);
  }

  /** Learns the stack from the LEDs below the piece that stay lit through a whole blink of the ghost. */
  lookAtStack(rows: number): void {
    const { width, height } = this.well;
    const stack = Array.from({ length: rows }, () => new Array<string>(width).fill('#'));
    for (let ms = 0; ms < GHOST_PERIOD_MS; ms += 50) {
      stack.forEach((row, y) => row.forEach((_, x) => this.#lit(x, height - rows + y) || (row[x] = '.')));
      this.#handheld.run(50);
    }
    this.well = this.well.withStack(stack.map((row) => row.join('')));
  }

  /** Returns false if no piece comes, as when the game is over. `extra` moves are made first. */
  playPiece(extra: Move[] = []): boolean {
    let piece = this.#await(() => this.#find(this.#entering()), ENTRY_MS);
    if (!piece) return false;
    for (const move of extra) piece = piece && this.#move(piece, move);
    for (const move of piece ? plan(this.well, piece, this.evaluate) : []) piece = piece && this.#move(piece, move);
    if (!piece) return false;

    const landed = this.well.landed(piece);
    const { well, cleared } = this.well.locked(landed);
    // After a clear the stack falls a moment later, so only the rows where pieces enter can be compared at once.
    const staleRows = cleared ? Array.from({ length: well.height }, (_, y) => y + ENTRY_ROWS) : [];
    const wells = cleared ? [well] : this.wellsAfterLock(well);
    // This also updates the bot's idea of the well from the LEDs.
    const showsNextPiece = (): boolean => {
      for (this.well of wells) if (this.#find(this.#entering(), staleRows)) return true;
      this.well = well;
      return false;
    };
    this.#handheld.run(Math.max(0, this.#droppedAtMs + BETWEEN_DROPS_MS - this.#handheld.board.ms));
    this.#droppedAtMs = this.#handheld.board.ms;
    this.onPress(cleared ? 'clear' : 'drop', showsNextPiece);
    this.#tap('drop');
    // A single look can fall in the middle of a redraw, and miss that garbage has risen.
    this.#await(showsNextPiece, wells.length > 1 ? ANSWER_MS : 0);
    if (cleared) this.#handheld.run(CLEAR_MS);
    this.pieces++;
    this.lines += cleared;
    return true;
  }

  #entering(): Piece[] {
    return PIECE_NAMES.map((name) => this.well.entering(name)).filter((piece) => this.well.fits(piece));
  }

  #move(piece: Piece, move: Move): Piece | undefined {
    // Gravity may take it further before the press, and after it.
    const resultsOf = (one: Piece): Piece[] => this.#fallen(one).map((from) => afterMove(this.well, from, move));
    const results = resultsOf(piece);
    const look = (): Piece | undefined => this.#find(results);
    if (!look()) this.onPress(move, () => look() !== undefined);
    this.#tap(move);
    // Seen in the middle of a redraw, a new piece can have been taken for another.
    const others = (): Piece[] => this.#entering().filter(({ name }) => name !== piece.name);
    const seen = this.#await(look, ANSWER_MS) ?? this.#find(others().flatMap(resultsOf));
    if (seen) return seen;
    // The game can end under a falling piece, but a piece in any other place means that a press was lost or doubled.
    const strays = [0, 1, 2, 3].flatMap((turns) =>
      Array.from({ length: this.well.width + 2 }, (_, column) => ({ ...piece, turns, x: column - 2 })),
    );
    this.#handheld.run(ENTRY_MS);
    if (this.isOut() || !this.#find(strays.filter((stray) => this.well.fits(stray)))) return undefined;
    throw new Error(`${move} did not move ${JSON.stringify(piece)} as it should:\n${this.#handheld.picture()}`);
  }

  #tap(button: ButtonName): void {
    this.#handheld.tap(button, ...this.rhythm());
  }

  #await<Seen>(look: () => Seen, limitMs: number): Seen {
    for (let ms = 0; ms < limitMs && !look(); ms += LOOK_EVERY_MS) this.#handheld.run(LOOK_EVERY_MS);
    return look();
  }

  #fallen(piece: Piece): Piece[] {
    return Array.from({ length: 1 + this.well.landed(piece).y - piece.y }, (_, rows) => ({
      ...piece,
      y: piece.y + rows,
    }));
  }

  #lit(x: number, y: number): boolean {
    return this.#handheld.lit(x, y + this.#handheld.leds.length - this.well.height);
  }

  /**
   * Finds the candidate which, at some height and together with the stack and perhaps its ghost, explains all the lit
   * LEDs.
   */
  #find(candidates: Piece[], hiddenRows: number[] = []): Piece | undefined {
    const { width, height } = this.well;
    const top = Math.max(-ENTRY_ROWS, height - this.#handheld.leds.length);
    const extra: number[] = [];
    for (let y = top; y < height; y++) {
      for (let x = 0; x < width && !hiddenRows.includes(y); x++) {
        if (this.#lit(x, y) === this.well.filled(x, y)) continue;
        if (this.well.filled(x, y)) return undefined;
        extra.push(y * width + x);
      }
    }
    const shown = (piece: Piece, ghost: Cell[]): boolean => {
      const cells = [...this.well.cells(piece), ...ghost].filter(([, y]) => y >= top && !hiddenRows.includes(y));
      const places = new Set(cells.map(([x, y]) => y * width + x));
      return places.size === extra.length && extra.every((place) => places.has(place));
    };
    for (const candidate of extra.length ? candidates : []) {
      const ghosts = this.ghostsOf(this.well.cells(this.well.landed(candidate)));
      const seen = this.#fallen(candidate).find((piece) => ghosts.some((ghost) => shown(piece, ghost)));
      if (seen) return seen;
    }
    return undefined;
  }
}
