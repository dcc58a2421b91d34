import { expect, test } from 'vitest';
import { LAYOUT_NAMES, LAYOUTS } from '../../hardware/layouts';
import { maxIntensity, mostLitLeds, peakMilliamps } from '../../hardware/power';
import { ABOUT_TO_END } from '../../sim/bot/save-file';
import { bundled, inPlay, pieceX, region, taps } from '../support/handheld';
import { reads } from '../support/reading';

const lines = (text) => text.trim().split(/\s+/);
const quad = (width, more = {}) => ({
  piece: 'I',
  turns: 1,
  rows: [...new Array(4).fill('@'.padStart(width, '#')), '.'.padEnd(width, '#')],
  ...more,
});

test('16x32 shows the score, the level, three next pieces, hold, the gauge and the ghost', () => {
  const position = { piece: 'S', next: 'TILZ', score: 123456, lines: 40, rows: ['##......##', '###..#####'] };
  const handheld = inPlay({ save: { position, ghost: 'dots' } });
  handheld.tap('hold');
  expect(lines(handheld.picture())).toEqual(
    lines(`
      .#..###.###.#.#.
      ##....#...#.#.#.
      .#..###..##.##..
      .#..#.....#.#.#.
      ###.###.###.#.#.
      ................
      #####...........
      ................
      ................
      ................
      ..........#.....
      ....#.....#.####
      ...###....#.....
      ..........#.....
      ..........#.....
      ..........#...#.
      ..........#.###.
      ..........#.....
      ..........#.....
      ..........#.##..
      ..........#..##.
      ..........#.....
      ..........#.....
      ..........#.....
      ..........#.....
      ..........#.....
      ..........#.#..#
      ..........#.....
      ..........#..##.
      ............##..
      ##.#.#..###.....
      ###..######.....`),
  );
});

test('8x32 has hold, next and the gauge above the well', async () => {
  const position = { piece: 'S', next: 'TLIZ', rows: new Array(8).fill('#.......') };
  const handheld = inPlay({ ...(await bundled({ layout: '8x32' })), save: { layout: '8x32', position } });
  handheld.tap('hold');
  expect(region(handheld, 0, 0, 8, 13)).toEqual(
    lines(`
      .....##.
      ....##..
      ........
      ........
      ####....
      ........
      ....#...
      ..###...
      ........
      ........
      ........
      ...#....
      ..###...`),
  );
});

test('the ghost is the whole shape, is lit by every move, and blinks once the piece is left alone', () => {
  const handheld = inPlay({ save: { position: { piece: 'T', rows: [] } } });
  const ghostCells = () => region(handheld, 0, 30, 10, 32).join('').replaceAll('.', '').length;
  for (const button of ['left', 'a', 'down', 'b']) {
    expect(handheld.run(400, () => ghostCells() === 0)).toBe(true);
    handheld.tap(button, 10, 0);
    expect(ghostCells(), button).toBeGreaterThanOrEqual(3);
  }
  const whileMoving = Array.from(
    { length: 20 },
    (_, at) => (handheld.tap(at % 2 ? 'left' : 'right', 50, 50), ghostCells()),
  );
  expect(new Set(whileMoving)).toEqual(new Set([4]));
});

test('the wall opens beside the meter of waiting garbage', () => {
  const handheld = inPlay({ save: { mode: 'survival', ghost: false } });
  expect(region(handheld, 10, 30, 12, 31)).toEqual(['#.']);
  handheld.run(15000);
  handheld.tap('drop');
  const rows = region(handheld, 10, 20, 12, 32);
  expect([rows.at(-1), rows.includes('##')]).toEqual(['.#', false]);
});

test('each kind of clear and of ending has a moment of its own', () => {
  const framesOf = (position, more) => {
    const handheld = inPlay({ save: { ghost: false, position, ...more } });
    if (position.piece === 'T') handheld.tap('a');
    handheld.tap('drop', 10, 0);
    return Array.from({ length: 9 }, () => [region(handheld, 0, 16, 10, 32).join(), handheld.run(70)][0]);
  };
  const spin = { piece: 'T', turns: 1, rows: ['##@.......', '#.@@######', '##@#######', '.#########'] };
  const moments = [
    framesOf({ ...quad(10), rows: [...new Array(3).fill('.........@'), '#########@'] }),
    framesOf(quad(10)),
    framesOf(spin),
    framesOf({ ...quad(10), rows: quad(10).rows.slice(0, 4) }),
    framesOf(ABOUT_TO_END, { best: [5000] }),
    framesOf(ABOUT_TO_END),
    framesOf(quad(10, { lines: 36 }), { mode: 'sprint', best: [1] }),
  ];
  expect(new Set(moments.map((frames) => frames[2])).size).toBe(moments.length);
  const changes = moments.map((frames) => frames.filter((frame, at) => at && frame !== frames[at - 1]).length);
  expect(changes.map((count) => count > 4)).toEqual([false, true, true, true, true, true, true]);
});

test('a press skips a moment, and moves the next piece as well', () => {
  const handheld = inPlay({ save: { ghost: false, position: quad(10) } });
  handheld.tap('drop', 10, 10);
  handheld.tap('left', 1, 0);
  const stack = () => region(handheld, 0, 27, 10, 32).join('').replaceAll('.', '').length;
  expect([stack(), pieceX(handheld), handheld.run(500, () => stack() !== 9)]).toEqual([9, 3, false]);
});

test('as dots the ghost is two ends that blink, the stack does not, and a move lights the ghost at once', () => {
  const handheld = inPlay({ save: { ghost: 'dots', position: { piece: 'O', rows: ['#.........'] } } });
  const floor = () => region(handheld, 0, 31, 10, 32)[0];
  expect(floor()).toBe('#....#....');
  expect(handheld.run(800, () => floor() === '#.........')).toBe(true);
  handheld.tap('right', 1, 0);
  expect(floor()).toBe('#.....#...');
});

test('Classic shows one next piece and no ghost', () => {
  const handheld = inPlay({ save: { rules: 'classic', position: { piece: 'O', rows: [], next: 'LLLL' } } });
  expect(region(handheld, 12, 11, 16, 13)).toEqual(['###.', '#...']);
  expect(region(handheld, 12, 13, 16, 32).join('') + region(handheld, 0, 20, 10, 32).join('')).not.toContain('#');
});

test('cleared rows go dark under the others, and then the stack falls, while the next piece already moves', () => {
  const position = { piece: 'I', turns: 1, rows: ['.........@', '#########@', '..#......@', '#########@'] };
  const handheld = inPlay({ save: { ghost: false, position } });
  const bottom = () => region(handheld, 0, 28, 10, 32);
  handheld.tap('drop', 10, 0);
  expect(bottom()).toEqual(['.........#', '##......##', '..#......#', '##......##']);
  handheld.tap('left', 35, 35);
  expect(bottom()).toEqual(['.........#', '..........', '..#......#', '..........']);
  expect(region(handheld, 0, 11, 10, 12)).toEqual(['...##.....']);
  handheld.run(70);
  expect(bottom()).toEqual(['..........', '..........', '.........#', '..#......#']);
});

test('a clear during the last one shows its own rows going, on the stack as it then is', () => {
  const position = {
    piece: 'O',
    next: 'OTTT',
    rows: ['#.........', '####..####', '####..####', '####@@####', '####@@####', '.#########'],
  };
  const handheld = inPlay({ save: { ghost: false, position } });
  handheld.tap('drop', 20, 90);
  handheld.tap('drop', 20, 70);
  expect(region(handheld, 0, 26, 10, 32)).toEqual([
    '..........',
    '..........',
    '#.........',
    '..........',
    '..........',
    '.#########',
  ]);
  handheld.run(70);
  expect(region(handheld, 0, 28, 10, 32)).toEqual(['..........', '..........', '#.........', '.#########']);
});

test.each([
  [888, '926'],
  [9970, '10K'],
  [999970, '1M'],
])('after a drop, a score of %i leaves nothing behind the %s that takes its place', (score, text) => {
  const scoreOf = (handheld) => region(handheld, 0, 0, 16, 5);
  const [before, after] = [score, score + 38].map((points) =>
    inPlay({ save: { position: { piece: 'T', rows: [], score: points } } }),
  );
  before.tap('drop');
  expect([scoreOf(before), reads(before, 0, text, 0)]).toEqual([scoreOf(after), true]);
});

test('four lines, a new level and a new record are shown in turn, and then the score', () => {
  const handheld = inPlay({ save: { best: [500], position: quad(10, { lines: 8 }) } });
  handheld.tap('drop');
  for (const words of ['QUAD', 'L2', 'BEST', '800']) expect(reads(handheld, 0, words, 1000), words).toBe(true);
});

test('a combo, a perfect clear and back-to-back each have a cue', () => {
  const position = { ...quad(10, { combo: 2, backToBack: true }), rows: new Array(4).fill('#########@') };
  const handheld = inPlay({ save: { position } });
  handheld.tap('drop');
  for (const words of ['X3', 'ALL', 'B2B', 'QUAD']) expect(reads(handheld, 0, words, 800), words).toBe(true);
});

test('no cue hides what is left of a race', async () => {
  const wide = inPlay({ save: { mode: 'sprint', position: quad(10, { lines: 8 }) } });
  wide.tap('drop');
  for (const words of ['28 Q', '28 L']) expect(reads(wide, 0, words, 800), words).toBe(true);
  const narrow = inPlay({
    ...(await bundled({ layout: '8x32' })),
    save: { layout: '8x32', mode: 'sprint', position: quad(8, { lines: 16 }) },
  });
  narrow.tap('drop');
  expect([reads(narrow, 0, '4', 0), region(narrow, 0, 9, 8, 10)]).toEqual([true, ['####....']]);
});

test('a piece that locks standing out of the well leaves nothing behind above it', () => {
  const rows = [...new Array(4).fill('@.........'), ...new Array(19).fill('#.........')];
  const handheld = inPlay({ save: { position: { piece: 'I', turns: 1, rows } } });
  handheld.tap('drop');
  expect(region(handheld, 0, 9, 1, 12)).toEqual(['.', '#', '#']);
});

test('a T-spin is shown', () => {
  const handheld = inPlay({
    save: { position: { piece: 'T', turns: 1, rows: ['##@.......', '#.@@######', '##@#######'] } },
  });
  taps(handheld, 'a drop');
  expect(reads(handheld, 0, 'SPIN', 0)).toBe(true);
});

test.each(['8x32', '8x16', '8x8'])('%s marks four lines at its top, and clears the mark again', async (layout) => {
  const handheld = inPlay({ ...(await bundled({ layout })), save: { layout, position: quad(8) } });
  taps(handheld, 'drop down down');
  handheld.run(100);
  expect(region(handheld, 0, 0, 8, 1)[0]).toContain('#');
  handheld.run(700);
  expect(region(handheld, 0, 0, 8, 1)).toEqual(['........']);
});

test("Ultra's bar runs down with the time", () => {
  const handheld = inPlay({ save: { mode: 'ultra' } });
  expect(region(handheld, 0, 8, 16, 9)).toEqual(['################']);
  handheld.run(30000);
  expect(region(handheld, 0, 8, 16, 9)).toEqual(['############....']);
});

test.each(LAYOUT_NAMES)(
  'the fullest stack on %s stays within the power budget, and leaves LEDs dark',
  async (layout) => {
    const { width, height } = LAYOUTS[layout].well;
    const rows = [
      ...new Array(4).fill('@'.padStart(width, '#')),
      ...new Array(height - 5).fill('.'.padEnd(width, '#')),
    ];
    const position = { piece: 'I', turns: 1, rows, score: 8888, lines: 309 };
    const handheld = inPlay({
      ...(await bundled({ layout })),
      save: { layout, mode: 'ultra', brightness: 15, position },
    });
    let [mostLit, mostMilliamps] = [0, 0];
    handheld.onLatch = () => {
      mostLit = Math.max(mostLit, handheld.picture().split('#').length - 1);
      mostMilliamps = Math.max(mostMilliamps, handheld.matrix.milliamps);
    };
    taps(handheld, 'drop hold drop drop drop drop start');
    handheld.run(5000);
    expect(mostLit).toBeGreaterThan(mostLitLeds(layout) / 2);
    expect(mostLit).toBeLessThan(mostLitLeds(layout));
    expect(mostMilliamps + 50).toBeLessThanOrEqual(500);
    expect(peakMilliamps('pico', layout, handheld.matrix.intensity(0))).toBeLessThanOrEqual(500);
    expect(handheld.matrix.intensity(0)).toBe(maxIntensity('pico', layout, 500));
  },
);
