import fc from 'fast-check';
import { expect, test } from 'vitest';
import { HEADROOM, PIECE_NAMES, Well } from '../../sim/bot/model';
import { afterMove } from '../../sim/bot/planner';
import { BUTTON, loadCore } from '../support/core';

const moves = fc.array(fc.constantFrom('left', 'left', 'right', 'right', 'a', 'b', 'down', 'sink', 'drop'), {
  minLength: 150,
  maxLength: 300,
});
const SIZES = [
  [10, 20],
  [8, 24],
  [12, 23],
  [6, 8],
];

test.each(SIZES.flatMap((size) => ['modern', 'classic'].map((rules) => [...size, rules])))(
  'a %ix%i well under %s rules agrees with a model of cells',
  async (width, height, rules) => {
    const core = await loadCore(width, height);
    const gaps = fc.array(
      fc.tuple(fc.constantFrom(0, 1, (width >> 1) - 1, (width >> 1) - 1, width - 2), fc.integer({ min: 1, max: 3 })),
      { maxLength: height - 4 },
    );
    let clears = 0;

    const agrees = (seed, stack, buttons) => {
      const rows = stack.map(([at, length]) =>
        '#'
          .repeat(at)
          .padEnd(at + length, '.')
          .padEnd(width, '#')
          .slice(0, width),
      );
      let well = new Well(rules, width, height).withStack(rows);
      core.begin({ rules: Number(rules === 'classic'), seed });
      core.place('T', 0, rows);
      core.fillQueue();
      let piece = well.entering('T');

      for (const button of buttons) {
        if (button === 'drop') {
          const landed = well.landed(piece);
          const isAbove = well.cells(landed).every(([, y]) => y < 0);
          const next = PIECE_NAMES[core.queue & 7];
          const { well: after, cleared } = well.locked(landed);
          core.tap('drop');
          if (rules === 'classic' && core.phase === core.Phase.Waiting) core.advance(core.nextDeadline());
          well = after;
          clears += cleared;
          piece = well.entering(next);
          const filled = well.grid.map((row) => row.map(Number).join(''));
          expect([...core.rows.slice(0, core.FLOOR)].map((row) => row.toString(2).slice(1, width + 1))).toEqual(filled);
          expect(core.stackTop).toBe([...filled, '1'].findIndex((row) => row.includes('1')));
          expect(core.phase === core.Phase.ToppedOut).toBe(isAbove || !well.fits(piece));
          if (core.phase === core.Phase.ToppedOut) return;
          if (rules === 'modern') piece = well.moved(piece, 0, 1);
        } else if (button === 'down' || button === 'sink') {
          // In Classic, down on the ground would lock.
          for (let row = 0; row < (button === 'sink' ? height : 1) && well.landed(piece) !== piece; row++) {
            core.tap('down');
            piece = well.moved(piece, 0, 1);
          }
        } else {
          core.tap(button);
          piece = afterMove(well, piece, button);
        }
        core.fillQueue();
        expect(core.pieceCells().sort()).toEqual(well.cells(piece).sort());
        expect(core.restY - core.pieceY).toBe(well.landed(piece).y - piece.y);
      }
    };

    fc.assert(fc.property(fc.integer(), gaps, moves, agrees), { seed: 2026, numRuns: 80 });
    expect(core.TOP).toBe(HEADROOM);
    expect(clears).toBeGreaterThan(5);
  },
);

test('a game is the same however its time is cut into steps', async () => {
  const core = await loadCore();
  const edges = fc.array(fc.tuple(fc.integer({ min: 1, max: 700 }), fc.nat(6)), { minLength: 60, maxLength: 120 });
  const play = (rules, levelsUp, script, stepMs) => {
    const held = new Set();
    let time = 0;
    core.begin({ rules, levelsUp });
    for (const [afterMs, button] of script) {
      for (let ms = stepMs; ms < afterMs; ms += stepMs) core.advance(time + ms);
      core.advance((time += afterMs));
      if (held.delete(button)) core.release(button);
      else core.push(Object.keys(BUTTON)[[...held.add(button)].at(-1)]);
    }
    return [core.score, core.now, core.picture(20)];
  };
  fc.assert(
    fc.property(fc.nat(1), fc.nat(19), edges, (rules, levelsUp, script) => {
      expect(play(rules, levelsUp, script, 7)).toEqual(play(rules, levelsUp, script, Infinity));
    }),
    { seed: 2026, numRuns: 60 },
  );
});
