// The rules of movement, cell by cell and from coordinates. It is slow and plain, to check the firmware against.
import { FIRST_MASKS, MASKS } from '../../firmware/core';

export const PIECE_NAMES = ['Z', 'S', 'L', 'J', 'T', 'I', 'O'] as const;
export type PieceName = (typeof PIECE_NAMES)[number];
export type RulesName = 'modern' | 'classic';
export type Cell = [x: number, y: number];

/** `x` and `y` are the corner of the box that it turns in. Row 0 is the well's top. */
export interface Piece {
  name: PieceName;
  turns: number;
  x: number;
  y: number;
}

const SPAWN_STATES = {
  I: '..../####/..../....',
  O: '##/##',
  T: '.#./###/...',
  J: '#../###/...',
  L: '..#/###/...',
  S: '.##/##./...',
  Z: '##./.##/...',
};

/** By the state that a clockwise turn leaves, with y up. */
const KICKS = {
  other: ['-1,0 -1,1 0,-2 -1,-2', '1,0 1,-1 0,2 1,2', '1,0 1,1 0,-2 1,-2', '-1,0 -1,-1 0,2 -1,2'],
  I: ['-2,0 1,0 -2,-1 1,2', '-1,0 2,0 -1,2 2,-1', '2,0 -1,0 2,1 -1,-2', '1,0 -2,0 1,-2 -2,1'],
};

export function cellsIn(rows: string[]): Cell[] {
  return rows.flatMap((row, y) => [...row].flatMap((mark, x): Cell[] => (mark === '#' ? [[x, y]] : [])));
}

function modernCells(name: PieceName, turns: number): Cell[] {
  const rows = SPAWN_STATES[name].split('/');
  return turns ? modernCells(name, turns - 1).map(([x, y]) => [rows.length - 1 - y, x]) : cellsIn(rows);
}

function classicCells(name: PieceName, turns: number): Cell[] {
  const piece = PIECE_NAMES.indexOf(name);
  const masks = MASKS.slice(FIRST_MASKS[piece], FIRST_MASKS[piece + 1]);
  const bits = masks[(4 - turns) % masks.length].toString(2).padStart(16, '0');
  return cellsIn(bits.replaceAll('1', '#').match(/.{4}/g)!);
}

const inBox = (cellsAt: typeof modernCells) =>
  Object.fromEntries(PIECE_NAMES.map((name) => [name, [0, 1, 2, 3].map((turns) => cellsAt(name, turns))]));
const BOXES = { modern: inBox(modernCells), classic: inBox(classicCells) };

/** Rows above the well that can hold cells. */
export const HEADROOM = 12;

export class Well {
  constructor(
    readonly rules: RulesName,
    readonly width: number,
    readonly height: number,
    /** From `HEADROOM` rows above the well. */
    readonly grid: boolean[][] = Array.from({ length: HEADROOM + height }, () => new Array<boolean>(width).fill(false)),
  ) {}

  /** The same well with these rows standing on its floor. */
  withStack(rows: string[]): Well {
    const stack = rows.map((row) => [...row].map((mark) => mark === '#'));
    return this.#withGrid(stack);
  }

  /** The same well, raised by rows that share a hole. */
  withGarbage(rows: number, hole: number): Well {
    const garbage = Array.from({ length: rows }, () => Array.from({ length: this.width }, (_, x) => x !== hole));
    return this.#withGrid([...this.grid.slice(rows), ...garbage]);
  }

  filled(x: number, y: number): boolean {
    return x < 0 || x >= this.width || y >= this.height || this.grid[y + HEADROOM][x];
  }

  cells({ name, turns, x, y }: Piece): Cell[] {
    return BOXES[this.rules][name][turns].map(([cellX, cellY]) => [x + cellX, y + cellY]);
  }

  fits(piece: Piece): boolean {
    return this.cells(piece).every(([x, y]) => !this.filled(x, y));
  }

  /** Returns the piece where it spawns, whether or not there is room. */
  entering(name: PieceName): Piece {
    const cells = BOXES[this.rules][name][0];
    const [xs, ys] = [cells.map(([x]) => x), cells.map(([, y]) => y)];
    const x = Math.floor((this.width - new Set(xs).size) / 2) - Math.min(...xs);
    return { name, turns: 0, x, y: this.rules === 'modern' ? -1 - Math.max(...ys) : -Math.min(...ys) };
  }

  /** This and `turned` give back the same piece if the move is blocked. */
  moved(piece: Piece, right: number, down: number): Piece {
    const moved = { ...piece, x: piece.x + right, y: piece.y + down };
    return this.fits(moved) ? moved : piece;
  }

  turned(piece: Piece, direction: number): Piece {
    const turns = (piece.turns + direction + 4) % 4;
    const kicks = KICKS[piece.name === 'I' ? 'I' : 'other'][direction > 0 ? piece.turns : turns].split(' ');
    for (const kick of ['0,0', ...(this.rules === 'modern' ? kicks : [])]) {
      const [right, up] = kick.split(',').map((amount) => direction * Number(amount));
      const turned = { ...piece, turns, x: piece.x + right, y: piece.y - up };
      if (this.fits(turned)) return turned;
    }
    return piece;
  }

  landed(piece: Piece): Piece {
    const lower = this.moved(piece, 0, 1);
    return lower === piece ? piece : this.landed(lower);
  }

  locked(piece: Piece): { well: Well; cleared: number } {
    const grid = this.grid.map((row) => [...row]);
    for (const [x, y] of this.cells(piece)) grid[y + HEADROOM][x] = true;
    const kept = grid.filter((row) => row.includes(false));
    return { well: this.#withGrid(kept), cleared: grid.length - kept.length };
  }

  #withGrid(stack: boolean[][]): Well {
    const empty = new Well(this.rules, this.width, this.height).grid.slice(stack.length);
    return new Well(this.rules, this.width, this.height, [...empty, ...stack]);
  }
}
