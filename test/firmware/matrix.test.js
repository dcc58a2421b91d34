import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LAYOUT_NAMES } from '../../hardware/layouts';
import { Bot } from '../../sim/bot/bot';
import { REGISTERS } from '../../sim/max7219';
import {
  assembled,
  atTitle,
  bundled,
  EVERY_WIRING,
  FAKE_OR_RIG,
  inPlay,
  isDark,
  latchesDuring,
  tour,
} from '../support/handheld';

const hex = ({ bytes }) => Buffer.from(bytes).toString('hex').match(/.{4}/g).join(' ');
const toAll = (word) => new Array(8).fill(word).join(' ');
const STILL = { ghost: false, position: { piece: 'O', rows: ['#.#####.##'] } };

test('power-on shuts the chips down first and wakes them last, showing nothing but the title', () => {
  const handheld = assembled();
  for (const chip of handheld.matrix.chips) chip[0xc] = 1;
  const latches = [];
  const pictures = new Set();
  handheld.onLatch = (latch) => [latches.push(hex(latch)), isDark(handheld) || pictures.add(handheld.picture())];
  handheld.run(100);
  expect(latches.slice(0, 2)).toEqual([toAll('0c00'), toAll('0f00')]);
  expect(latches.slice(-13, -9)).toEqual(['0f00', '0900', '0b07', '0a02'].map(toAll));
  expect(latches.at(-1)).toBe(toAll('0c01'));
  expect([...pictures]).toEqual([handheld.picture()]);
});

test('a shift of the O sends two chip rows, the farthest chip first', () => {
  const handheld = inPlay({ save: { ghost: false, position: { piece: 'O', rows: [] } } });
  expect(latchesDuring(handheld, () => handheld.tap('left')).map(hex)).toEqual([
    '0400 0400 0400 0400 0400 0400 0418 0400',
    '0600 0619 0698 0600 0600 0600 0600 0600',
  ]);
});

test('a blocked move sends nothing', () => {
  const handheld = inPlay({ save: { position: { piece: 'O', rows: ['@@........', '@@........'] } } });
  expect(latchesDuring(handheld, () => handheld.tap('left'))).toEqual([]);
});

test.each([{}, { module: 'generic', strips: 'serpentine' }])(
  'every latch but those of the refresh changes a row, wired as %o',
  async (wiring) => {
    const handheld = inPlay(await bundled(wiring));
    const bot = new Bot(handheld);
    const latches = latchesDuring(handheld, () => {
      while (bot.pieces < 40 && bot.playPiece());
    });
    const refreshes = latches.filter(({ bytes }) => bytes[0] === 0xf).length;
    expect(bot.pieces).toBe(40);
    expect(latches.filter(({ changes }) => !changes.length)).toHaveLength(13 * refreshes);
  },
);

test.each([
  ['title', atTitle],
  ['play', inPlay],
])('in %s, any register of any chip is right again within 2 s', (_, start) => {
  const [handheld, twin] = [start({ save: STILL }), start({ save: STILL })];
  for (const register of REGISTERS) {
    for (const chip of handheld.matrix.chips) chip[register] ^= 0x5b;
    for (const each of [handheld, twin]) each.run(2000);
    expect(handheld.matrix.chips).toEqual(twin.matrix.chips);
  }
});

const { name, on, missing } = FAKE_OR_RIG;

test.skipIf(missing)(`on ${name}, the picture is back within 2 s of noise, or of the matrix losing power`, () => {
  const [handheld, twin] = [inPlay({ ...on, save: STILL }), inPlay({ save: STILL })];
  const everyRegister = () =>
    handheld.matrix.chips.forEach((chip) => REGISTERS.forEach((register) => (chip[register] ^= 0x5b)));
  for (const disturb of [() => handheld.matrix.losePower(), everyRegister]) {
    disturb();
    for (const each of [handheld, twin]) each.run(2000);
    expect(handheld.matrix.chips).toEqual(twin.matrix.chips);
  }
});

// The long suite tries every wiring.
test.each(LAYOUT_NAMES)('a sample of the wirings of %s shows the same pictures', async (layout) => {
  const expected = tour(assembled(await bundled({ layout })));
  expect(new Set(expected).size).toBeGreaterThan(10);
  const wirings = EVERY_WIRING.filter((each) => each.layout === layout);
  const [sample] = fc.sample(fc.subarray(wirings, { minLength: 3, maxLength: 3 }), { seed: 2026, numRuns: 1 });
  for (const wiring of sample) {
    expect(tour(assembled(await bundled(wiring))), JSON.stringify(wiring)).toEqual(expected);
  }
});
