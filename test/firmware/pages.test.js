import { describe, expect, test } from 'vitest';
import { LAYOUT_NAMES } from '../../hardware/layouts';
import { assembled, atTitle, bundled, inPlay, isDark, pieceX, region, taps, topOut } from '../support/handheld';
import { reads } from '../support/reading';

const down = (items) => 'down '.repeat(items);
const screenOf = (handheld) => handheld.status().screen;

describe('the menu', () => {
  test.each(LAYOUT_NAMES)('can be read on %s, item by item', async (layout) => {
    const handheld = atTitle(await bundled({ layout }));
    handheld.tap('a');
    const items =
      'MODE MARATHON,RULES MODERN,LEVEL 1,LIGHT 3,SOUND ON,MUSIC OFF,GHOST ON,DELAY 167,RATE 33,SOFT 20X,BEST 1.,EXIT A';
    for (const [name, value] of items.split(',').map((item) => item.split(' '))) {
      expect(reads(handheld, 1, name), name).toBe(true);
      expect(reads(handheld, layout === '8x8' ? 1 : 9, value), value).toBe(true);
      handheld.tap('down');
    }
  });

  test('reaches everything with B, hold, drop and the piezo unwired', async () => {
    const handheld = atTitle(await bundled({ pins: { b: null, hold: null, drop: null, piezo: null } }));
    taps(handheld, `a down right down left ${down(9)}a`);
    expect(screenOf(handheld)).toBe('title');
    handheld.tap('start');
    expect(handheld.status()).toMatchObject({ screen: 'play', level: 19 });
    handheld.tap('left', 1, 0);
    expect(handheld.board.toneHz).toBe(0);
    taps(handheld, 'start left a');
    expect(screenOf(handheld)).toBe('title');
  });

  test('offers no more brightness than the supply can feed', async () => {
    const intensities = async (supplyMilliamps) => {
      const handheld = atTitle(await bundled({ supplyMilliamps }));
      taps(handheld, `a ${down(2)}down`);
      return Math.max(...Array.from({ length: 16 }, () => (handheld.tap('right'), handheld.matrix.intensity(0))));
    };
    expect([await intensities(500), await intensities(2000)]).toEqual([2, 15]);
  });

  test('sets the repeat delay and rate, and the soft drop', () => {
    const handheld = atTitle({ save: { position: { piece: 'O', rows: [] } } });
    taps(handheld, `a ${down(7)}left left down right right right down left left start`);
    handheld.tap('left', 199, 0);
    expect(pieceX(handheld)).toBe(2);
    handheld.tap('down', 399, 0);
    expect(handheld.status().score).toBe(2);
  });

  test('lists the best results of the chosen mode', () => {
    const handheld = atTitle({ save: { mode: 'sprint', best: [62340, 70000] } });
    taps(handheld, 'a drop drop');
    expect(reads(handheld, 17, '1:02.34')).toBe(true);
    handheld.tap('right');
    expect(reads(handheld, 17, '1:10.00')).toBe(true);
  });
});

describe('pause', () => {
  test('stops the clock, hides the well and shows the whole score', () => {
    const handheld = inPlay({ save: { ghost: false, position: { piece: 'T', rows: [], score: 1234567 } } });
    const [picture, { ms }] = [handheld.picture(), (handheld.tap('start'), handheld.status())];
    expect(reads(handheld, 17, '1234567')).toBe(true);
    taps(handheld, 'left down');
    handheld.run(30000);
    handheld.tap('start');
    expect([handheld.picture(), handheld.status().ms]).toEqual([picture, ms + 35]);
  });

  test('restarts, or quits to the title', () => {
    const handheld = inPlay();
    taps(handheld, 'drop start down a');
    expect(handheld.status()).toMatchObject({ screen: 'play', score: 0 });
    taps(handheld, 'start down down a');
    expect(screenOf(handheld)).toBe('title');
  });

  test('lets go of a held direction', () => {
    const handheld = inPlay({ save: { position: { piece: 'O', rows: [] } } });
    handheld.set('left', true);
    handheld.tap('start');
    handheld.set('left', false);
    handheld.tap('start', 35, 600);
    expect(pieceX(handheld)).toBe(3);
  });
});

test.each(LAYOUT_NAMES)('game over on %s shows the whole score, and Start plays again', async (layout) => {
  const handheld = inPlay({
    ...(await bundled({ layout })),
    save: { layout, position: { piece: 'T', rows: [], score: 7654000 } },
  });
  topOut(handheld);
  expect(reads(handheld, 1, 'BEST', 30000)).toBe(true);
  expect(reads(handheld, layout === '8x8' ? 1 : 9, `${handheld.status().score}`, 30000)).toBe(true);
  handheld.tap('start');
  expect(handheld.status()).toMatchObject({ screen: 'play', score: 0 });
});

describe('sleep', () => {
  test.each([
    ['title', () => {}],
    ['menu', (handheld) => taps(handheld, 'a down')],
    ['pause', (handheld) => taps(handheld, 'start start')],
    ['over', (handheld) => [handheld.tap('start'), topOut(handheld)]],
  ])('comes after a minute on %s, and the waking press does nothing else', async (screen, goThere) => {
    const handheld = atTitle(await bundled());
    goThere(handheld);
    handheld.run(57000);
    expect(isDark(handheld)).toBe(false);
    handheld.run(4000);
    expect([isDark(handheld), handheld.board.armedTimers, handheld.board.inDeepSleep, handheld.board.toneHz]).toEqual([
      true,
      0,
      true,
      0,
    ]);

    handheld.matrix.losePower();
    handheld.tap('start');
    expect([isDark(handheld), screenOf(handheld), handheld.board.inDeepSleep]).toEqual([false, screen, false]);
    expect(handheld.matrix.chips.map((chip) => [chip[0xa], chip[0xb]])).toEqual(new Array(8).fill([2, 7]));
  });

  test('does not come in play', () => {
    const handheld = inPlay();
    handheld.run(70000);
    expect([isDark(handheld), screenOf(handheld)]).toEqual([false, 'play']);
  });
});

test('a button held at power-on starts the self-test, which names each button, and holding Start leaves it', () => {
  const handheld = assembled();
  handheld.tap('a', 500);
  expect([reads(handheld, 0, 'F1', 0), reads(handheld, 24, 'F8', 0)]).toEqual([true, true]);
  handheld.set('right', true);
  handheld.run(20);
  expect([reads(handheld, 0, 'RT', 0), region(handheld, 0, 6, 8, 7)[0]]).toEqual([true, '.#......']);
  handheld.set('right', false);
  handheld.tap('start', 100, 3000);
  expect(screenOf(handheld)).toBe('self-test');
  handheld.tap('start', 2100);
  expect(screenOf(handheld)).toBe('title');
});
