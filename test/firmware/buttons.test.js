import fc from 'fast-check';
import { configWith } from '../../hardware/config';
import { wiringPrelude } from '../../hardware/prelude';
import { tokeniseForBoard } from '../../tools/build/for-board';
import { describe, expect, test } from 'vitest';
import { chatter } from '../support/games';
import { atTitle, BACK_ENDS, FAKE_OR_RIG, inPlay, pieceX, programFor, region, taps } from '../support/handheld';
import { seeded } from '../support/suite';

const withO = (options) => inPlay({ save: { position: { piece: 'O', rows: [] } }, ...options });

test('the first edge acts at once', () => {
  const handheld = withO();
  handheld.set('left', true);
  handheld.run(0);
  expect(pieceX(handheld)).toBe(3);
});

test('any bounce of up to 8 ms, on press and on release, gives one action', () => {
  const flips = fc
    .uniqueArray(fc.integer({ min: 1, max: 80 }), { maxLength: 12 })
    .map((times) => times.sort((a, b) => a - b).slice(times.length % 2));
  fc.assert(
    fc.property(
      flips,
      flips,
      fc.integer({ min: 9, max: 120 }),
      fc.constantFrom(0, 3),
      (press, release, heldMs, latchMs) => {
        const handheld = withO();
        handheld.board.latchMs = latchMs;
        for (const [closed, bounces] of [
          [true, press],
          [false, release],
          [true, press],
          [false, release],
        ]) {
          const startMs = handheld.board.ms;
          [0, ...bounces].forEach((tenths, at) => {
            handheld.run(startMs + tenths / 10 - handheld.board.ms);
            handheld.board.setSwitch('B3', closed === (at % 2 === 0));
          });
          handheld.run(startMs + (closed ? heldMs : 30) - handheld.board.ms);
        }
        handheld.run(600);
        expect(pieceX(handheld)).toBe(2);
      },
    ),
    seeded(150),
  );
});

test('a tap shorter than the bounce moves once and does not stick', () => {
  const handheld = withO();
  handheld.tap('left', 3, 600);
  expect(pieceX(handheld)).toBe(3);
});

test('a missed release causes no extra step', () => {
  const handheld = withO();
  handheld.tap('right');
  handheld.set('left', true);
  handheld.run(50);
  handheld.board.setSwitch('B3', false, { edgeLost: true });
  handheld.run(1000);
  expect(pieceX(handheld)).toBe(4);
});

test.each([
  ['left', (handheld) => pieceX(handheld), 2],
  ['drop', (handheld) => handheld.status().score, 38 + 34],
])('a missed release of %s does not swallow the next press', (button, look, expected) => {
  const handheld = withO();
  const pin = handheld.config.pins[button];
  for (const edgeLost of [true, false]) {
    handheld.board.setSwitch(pin, true);
    handheld.run(50);
    handheld.board.setSwitch(pin, false, { edgeLost });
    handheld.run(70);
  }
  expect(look(handheld)).toBe(expected);
});

const { name, on, missing } = FAKE_OR_RIG;

test.skipIf(missing)(`on ${name}, bouncing taps during a long redraw all count, in the order they came`, () => {
  const handheld = atTitle({ ...on, save: { position: { piece: 'O', rows: [] } } });
  handheld.board.latchMs = 4;
  handheld.bouncing = true;
  // The whole of this tap is queued behind the redraw that it starts. Counted twice, it would pause the game.
  handheld.tap('start');
  handheld.run(200);
  handheld.set('drop', true);
  for (const button of ['left', 'right', 'left', 'hold', 'right']) handheld.tap(button, 10, 1);
  handheld.run(600);
  expect([pieceX(handheld), region(handheld, 12, 28, 16, 30)]).toEqual([5, ['##..', '##..']]);
});

test('two power-ons give different pieces, even where the board has no randomness', () => {
  const previews = [0, 137, 291].map((laterMs) => {
    const handheld = atTitle({ seed: undefined });
    handheld.run(laterMs);
    handheld.tap('start');
    return region(handheld, 0, 10, 16, 21).join();
  });
  expect(new Set(previews).size).toBe(3);
});

test.each([0.1, 1, 2])('a switch that flips every %s ms is one press, and works again once it is still', (everyMs) => {
  const handheld = withO();
  chatter(handheld, 'left', everyMs, 2000);
  handheld.run(200);
  expect(pieceX(handheld)).toBe(3);
  handheld.tap('left');
  expect(pieceX(handheld)).toBe(2);
});

test('a fall that meets a moving contact is still shown if no press comes of it', () => {
  const [handheld, untouched] = [0, 1].map(() => inPlay({ save: { ghost: false } }));
  const before = handheld.picture();
  handheld.board.setSwitch(handheld.config.pins.a, true, { edgeLost: true });
  for (const each of [handheld, untouched]) each.run(1000);
  expect([handheld.picture(), before === untouched.picture()]).toEqual([untouched.picture(), false]);
});

describe.each(BACK_ENDS)('buttons that give a high, on $name,', ({ on, missing }) => {
  test.skipIf(missing)('start no self-test, and move the piece once each', () => {
    const config = configWith({ board: on.board, pressedLevel: 'high' });
    const program = tokeniseForBoard(
      programFor(on.board).replace(wiringPrelude(configWith({ board: on.board })), wiringPrelude(config)),
      '2v29',
    );
    const handheld = inPlay({ ...on, config, program, save: { position: { piece: 'O', rows: [] } } });
    handheld.bouncing = true;
    taps(handheld, 'left left');
    handheld.run(300);
    expect([pieceX(handheld), handheld.status().screen]).toEqual([2, 'play']);
  });
});
