import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Phase, TOP } from '../../firmware/core';
import { HEADROOM, PIECE_NAMES, Well } from '../../sim/bot/model';
import { afterMove } from '../../sim/bot/planner';
import { INPUTS, Player } from '../support/core';
import { IS_LONG, seeded } from '../support/suite';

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
  (width, height, rules) => {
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
      const player = new Player({ rules, seed, width, height });
      player.place('T', 0, rows);
      let piece = well.entering('T');

      for (const button of buttons) {
        if (button === 'drop') {
          const landed = well.landed(piece);
          const isAbove = well.cells(landed).every(([, y]) => y < 0);
          const next = PIECE_NAMES[player.game.queue[0]];
          const { well: after, cleared } = well.locked(landed);
          player.tap('drop');
          if (rules === 'classic' && player.game.phase === Phase.Waiting) player.advance(player.deadline);
          well = after;
          clears += cleared;
          piece = well.entering(next);
          const filled = well.grid.map((row) => row.map(Number).join(''));
          expect(
            [...player.game.rows.slice(0, player.game.floor)].map((row) => row.toString(2).slice(1, width + 1)),
          ).toEqual(filled);
          expect(player.game.stackTop).toBe([...filled, '1'].findIndex((row) => row.includes('1')));
          expect(player.game.phase === Phase.ToppedOut).toBe(isAbove || !well.fits(piece));
          if (player.game.phase === Phase.ToppedOut) return;
          if (rules === 'modern') piece = well.moved(piece, 0, 1);
        } else if (button === 'down' || button === 'sink') {
          // In Classic, down on the ground would lock.
          for (let row = 0; row < (button === 'sink' ? height : 1) && well.landed(piece) !== piece; row++) {
            player.tap('down');
            piece = well.moved(piece, 0, 1);
          }
        } else {
          player.tap(button);
          piece = afterMove(well, piece, button);
        }
        expect(player.pieceCells().sort()).toEqual(well.cells(piece).sort());
        expect(player.game.landingY - player.game.y).toBe(well.landed(piece).y - piece.y);
      }
    };

    fc.assert(fc.property(fc.integer(), gaps, moves, agrees), seeded(160));
    expect(TOP).toBe(HEADROOM);
    expect(clears).toBeGreaterThan(IS_LONG ? 5 : 1);
  },
);

describe('a game is a value', () => {
  const script = fc.array(fc.tuple(fc.integer({ min: 1, max: 700 }), fc.constantFrom(...Object.keys(INPUTS))), {
    minLength: 60,
    maxLength: 120,
  });
  const options = fc.record({ rules: fc.constantFrom('modern', 'classic'), levelsUp: fc.nat(19), seed: fc.nat() });
  const holds = (check) => fc.assert(fc.property(options, script, check), seeded(40));

  /** Stops after each edge. */
  function* playing(player, edges, stepMs = Infinity) {
    const held = new Set();
    let time = 0;
    for (const [afterMs, button] of edges) {
      for (let ms = stepMs; ms < afterMs; ms += stepMs) player.advance(time + ms);
      const isRelease = held.delete(button) || !held.add(button);
      player.apply(INPUTS[button][Number(isRelease)], (time += afterMs));
      yield;
    }
  }
  const outcome = ({ game }) => [game.score, game.now, game.rows, game.x, game.y, game.queue.slice(0, 3)];
  const played = (chosen, edges, stepMs) => {
    const player = new Player(chosen);
    Array.from(playing(player, edges, stepMs));
    return outcome(player);
  };

  test('that is the same however its time is cut into steps', () => {
    holds((chosen, edges) => void expect(played(chosen, edges, 7)).toEqual(played(chosen, edges)));
  });

  test('that another, played beside it, does not touch', () => {
    holds((chosen, edges) => {
      const [player, other] = [new Player(chosen), new Player({ mode: 'dig', width: 8 })];
      const [turns, otherTurns] = [playing(player, edges), playing(other, edges.toReversed())];
      while (!turns.next().done) otherTurns.next();
      expect(outcome(player)).toEqual(played(chosen, edges));
    });
  });
});
