import { HEADROOM, type Piece, type Well } from './model';

export type Move = 'left' | 'right' | 'a' | 'b' | 'down';

export function afterMove(well: Well, piece: Piece, move: Move): Piece {
  if (move === 'a' || move === 'b') return well.turned(piece, move === 'a' ? 1 : -1);
  return move === 'down' ? well.moved(piece, 0, 1) : well.moved(piece, move === 'left' ? -1 : 1, 0);
}

/** Low, flat and without holes is good. Only the first `width` columns need be flat. */
export function safeEvaluation(well: Well, piece: Piece, width = well.width): number {
  const { well: after, cleared } = well.locked(piece);
  const columns = after.grid[0].map((_, x) => after.grid.map((row) => row[x]));
  const tops = columns.map((column) => (column.includes(true) ? column.indexOf(true) : HEADROOM + well.height));
  const holes = columns.reduce((sum, column, x) => sum + column.slice(tops[x]).filter((filled) => !filled).length, 0);
  const overHoles = columns.reduce((sum, column, x) => sum + Math.max(0, column.indexOf(false, tops[x]) - tops[x]), 0);
  const bumps = tops.slice(1, width).reduce((sum, top, x) => sum + Math.abs(top - tops[x]), 0);
  const depth = well.cells(piece).reduce((sum, [, y]) => sum + y, 0);
  return 2 * cleared + 0.5 * depth - 7 * holes - 0.7 * overHoles - bumps;
}

/** For a low well, where a shaft that waits for an I is soon fatal. The measures are Pierre Dellacherie's. */
export function crampedEvaluation(well: Well, piece: Piece): number {
  const { well: after, cleared } = well.locked(piece);
  let cost = 0;
  for (let x = 0; x < well.width; x++) {
    let [isCovered, shaftDepth] = [false, 0];
    for (let y = -4; y < well.height; y++) {
      const [here, left, right, below] = [
        after.filled(x, y),
        after.filled(x - 1, y),
        after.filled(x + 1, y),
        after.filled(x, y + 1),
      ];
      const edges = Number(here !== left) + Number(!here && x === well.width - 1) + 3 * Number(here !== below);
      isCovered ||= here;
      shaftDepth = !here && left && right ? shaftDepth + 1 : 0;
      cost += edges + shaftDepth + (isCovered && !here ? 2.5 : 0) + (here && y < 0 ? 20 : 0);
    }
  }
  return cleared + 0.35 * well.cells(piece).reduce((sum, [, y]) => sum + y, 0) - cost;
}

/** While the stack is low and has no holes, it keeps the last column open for three or four lines. */
export function attackingEvaluation(well: Well, piece: Piece): number {
  const top = well.grid.findIndex((row) => row.includes(true));
  const hasHole = well.grid.some((row, y) => row.some((filled, x) => !filled && well.grid[y - 1]?.[x]));
  if (hasHole || (top >= 0 && top < HEADROOM + well.height / 2)) return safeEvaluation(well, piece);
  const { cleared } = well.locked(piece);
  const blocksShaft = cleared < 3 && well.cells(piece).some(([x]) => x === well.width - 1);
  return safeEvaluation(well, piece, well.width - 1) + (blocksShaft ? -9 : 3 * cleared);
}

/** Turns and then shifts that lead to the best place. A piece that is on the ground already is taken to fall at once. */
export function plan(
  well: Well,
  piece: Piece,
  evaluate: (well: Well, piece: Piece) => number = safeEvaluation,
): Move[] {
  const fallsAtOnce = well.landed(piece) === piece;
  const step = (from: Piece, move: Move): Piece =>
    fallsAtOnce ? well.landed(afterMove(well, from, move)) : afterMove(well, from, move);
  let best = { moves: [] as Move[], evaluate: -Infinity };
  for (const turns of [[], ['a'], ['b'], ['a', 'a']] as Move[][]) {
    for (const side of ['left', 'right'] as const) {
      const moves = [...turns];
      for (
        let at = turns.reduce(step, piece), before;
        at !== before;
        before = at, at = step(at, side), moves.push(side)
      ) {
        const value = evaluate(well, well.landed(at));
        if (value > best.evaluate) best = { moves: [...moves], evaluate: value };
      }
    }
  }
  return best.moves;
}
