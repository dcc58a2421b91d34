// What stands between the buttons and the game.
import { describe, expect, test } from 'vitest';
import { atTitle, FAKE_OR_RIG, inPlay, pieceX, start, taps } from '../support/handheld';
import { reads, turnTo } from '../support/reading';

const O = { position: { piece: 'O', rows: [] } };
const ONE_DROP = 38;
const lockedRows = (handheld) =>
  handheld
    .status()
    .rows.split(',')
    .filter((row) => !['32799', '65535'].includes(row)).length;

describe.each([FAKE_OR_RIG])('on $name', ({ on, missing }) => {
  test.skipIf(missing)('Drop closed, open and closed for 12, 2 and 80 ms is one drop', () => {
    const handheld = inPlay({ ...on, save: O });
    handheld.tap('drop', 12, 2);
    handheld.tap('drop', 80, 100);
    expect(handheld.status().score).toBe(ONE_DROP);
  });
});

test.each([
  [30, 69, 1],
  [30, 71, 2],
  [300, 29, 1],
  [300, 31, 2],
])('Drop held for %i ms and pressed again %i ms later makes %i drops', (heldMs, afterMs, drops) => {
  const handheld = inPlay({ save: O });
  handheld.tap('drop', heldMs, afterMs);
  handheld.tap('drop', 200);
  expect(lockedRows(handheld)).toBe(2 * drops);
});

describe('Down held through a lock', () => {
  test('does nothing in Classic until it is pressed again', () => {
    const handheld = inPlay({ save: { ...O, rules: 'classic' } });
    handheld.tap('down', 6000);
    expect([handheld.status().screen, lockedRows(handheld)]).toEqual(['play', 2]);
    handheld.tap('down', 800);
    expect(lockedRows(handheld)).toBe(4);
  });

  test.each(['', 'with an instant soft drop'])('takes hold again in Modern after the repeat delay %s', (instant) => {
    const handheld = atTitle({ save: O });
    if (instant) {
      handheld.tap('a');
      turnTo(handheld, 'SOFT');
      taps(handheld, 'right right');
    }
    start(handheld);
    handheld.set('down', true);
    while (!lockedRows(handheld)) handheld.run(1);
    const { score } = handheld.status();
    handheld.run(165);
    expect(handheld.status().score).toBe(score);
    handheld.run(3);
    expect(handheld.status().score).toBe(score + (instant ? 17 : 1));
  });
});

describe('a direction that is held into play', () => {
  test.each([
    [20, [3, 3]],
    [200, [3, 1]],
  ])('for %i ms acts at once, and is charged only after the repeat delay', (heldMs, places) => {
    const handheld = inPlay({ save: O });
    handheld.tap('start');
    handheld.set('left', true);
    handheld.run(heldMs);
    handheld.set('start', true);
    expect([0, 70].map((ms) => (handheld.run(ms), pieceX(handheld)))).toEqual(places);
  });

  test('does so from the title, and does not choose the page that it has turned to in pause', () => {
    const handheld = atTitle({ save: { position: { ...O.position, score: 50 } } });
    handheld.set('left', true);
    handheld.tap('start', 35, 0);
    handheld.set('left', false);
    expect(pieceX(handheld)).toBe(3);
    handheld.run(35);
    handheld.tap('start');
    handheld.set('right', true);
    handheld.tap('start');
    expect([pieceX(handheld), handheld.status().score]).toEqual([4, 50]);
  });
});

describe('the countdown', () => {
  test.each([
    [{}, false],
    [{ levelsUp: 2 }, false],
    [{ levelsUp: 3 }, true],
    [{ rules: 'classic', levelsUp: 3 }, false],
    [{ rules: 'classic', levelsUp: 4 }, true],
    [{ mode: 'zen' }, false],
    [{ mode: 'sprint' }, true],
    [{ mode: 'ultra' }, true],
    [{ mode: 'dig' }, true],
  ])('comes before %j: %s', (save, comes) => {
    const handheld = atTitle({ save });
    handheld.tap('start');
    expect(handheld.status().screen).toBe(comes ? 'countdown' : 'play');
  });

  test('has three beats in under 0.9 s, which are no game time and take no moves', () => {
    const handheld = atTitle({ save: { ...O, rules: 'classic', levelsUp: 19 } });
    const { ms } = handheld.board;
    taps(handheld, 'start left drop');
    expect([reads(handheld, 0, '2', 300), reads(handheld, 0, '1', 300), pieceX(handheld)]).toEqual([true, true, 4]);
    while (handheld.status().screen !== 'play') handheld.run(1);
    expect([handheld.board.ms - ms < 900, handheld.status().ms, handheld.status().score]).toEqual([true, 0, 0]);
  });

  test('comes again after a pause only where the pieces fall fast, and Start pauses it', () => {
    const [slow, fast] = [{ mode: 'sprint' }, { levelsUp: 9 }].map((save) => inPlay({ save }));
    for (const handheld of [slow, fast]) taps(handheld, 'left start start');
    expect([slow, fast].map((handheld) => handheld.status().screen)).toEqual(['play', 'countdown']);
    fast.tap('start', 35, 2000);
    expect(fast.status().screen).toBe('pause');
  });
});
