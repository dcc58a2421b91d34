import { vi } from 'vitest';
import { cellsIn, PIECE_NAMES } from '../../sim/bot/model';

const modules = import.meta.glob('../../firmware/core/*.ts');
export const BUTTON = { left: 0, right: 1, down: 2, drop: 3, a: 4, b: 5, hold: 6 };
const HANDLING = { repeatDelayMs: 167, repeatMs: 33, softDropFactor: 20 };

/** The firmware's core for a well of this size, its live exports in one object, and ways to set it up and look at it. */
export async function loadCore(width = 10, height = 20) {
  vi.resetModules();
  vi.stubGlobal('BUILD', { layout: { well: { width, height } } });
  const core = {};
  for (const load of Object.values(modules)) {
    const module = await load();
    for (const name of Object.keys(module)) Object.defineProperty(core, name, { get: () => module[name] });
  }

  const bitsOf = (row) => parseInt(`1${row.replace(/[^#]/g, '0').replaceAll('#', '1')}`.padEnd(16, '1'), 2);
  return Object.assign(core, {
    begin({ rules = 0, mode = 0, levelsUp = 0, seed = 1, handling = HANDLING } = {}) {
      core.releaseAll();
      core.startGame(seed, rules, mode, levelsUp, handling);
      core.clearEvents();
    },

    /** `rows` stand on the floor: `#` is the stack, and `@` marks where the piece is. */
    place(name, turns, rows) {
      const cells = cellsIn(rows.map((row) => row.replaceAll('#', '.').replaceAll('@', '#')));
      const [left, top] = [0, 1].map((axis) => Math.min(...cells.map((cell) => cell[axis])));
      core.resetWell(rows.map(bitsOf));
      const piece = PIECE_NAMES.indexOf(name);
      if (cells.length)
        core.restorePiece(core.rules.firstPose + 4 * piece + turns, left + 1, core.FLOOR - rows.length + top, 0);
      else core.enterPiece(piece);
      core.startFalling();
    },

    push(button) {
      core.press(BUTTON[button]);
      core.completeAction();
    },

    tap(buttons) {
      for (const button of buttons.split(' ')) {
        core.push(button);
        core.release(BUTTON[button]);
      }
    },

    wait: (ms) => core.advance(core.now + ms),

    pieceCells: () =>
      core
        .cellsOf(core.SHAPE_MASKS[core.pieceShape])
        .map(({ x, y }) => [core.pieceX - 1 + x, core.pieceY - core.TOP + y]),

    /** The bottom rows. */
    picture(count) {
      const piece = core.pieceCells().map(String);
      return Array.from({ length: count }, (_, at) => {
        const y = height - count + at;
        const mark = (x) => ((core.rows[core.TOP + y] << x) & 0x4000 ? '#' : piece.includes(`${x},${y}`) ? '@' : '.');
        return Array.from({ length: width }, (_, x) => mark(x)).join('');
      });
    },
  });
}
