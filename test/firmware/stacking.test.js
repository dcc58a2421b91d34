// What a practised player wants: a quick restart, figures of a game, and finer handling.
import { expect, test } from 'vitest';
import { Bot } from '../../sim/bot/bot';
import { atTitle, inPlay, start, taps, TITLE_MS } from '../support/handheld';
import { linesOn, turnTo } from '../support/reading';
import { ACCEPT_INITIALS, END_GAME, OPEN_MENU, PAUSE } from '../support/steps';

const pageOf = (handheld, word) => (turnTo(handheld, word), linesOn(handheld));

test.each(['b', 'hold'])('in pause, %s restarts if it is kept down, and never if it is tapped', (button) => {
  const handheld = inPlay();
  taps(handheld, `drop ${PAUSE} ${button} ${button} ${button}`);
  expect(linesOn(handheld)).toBe('REDO HOLD');
  handheld.run(1000);
  expect([handheld.status().screen, linesOn(handheld)]).toEqual(['pause', expect.stringMatching(/^GO [1-9]/)]);
  handheld.tap(button, 700);
  expect(handheld.status()).toMatchObject({ screen: 'play', score: 0 });
});

test('a button that was already down at the pause restarts nothing', () => {
  const handheld = inPlay();
  handheld.tap('drop');
  handheld.set('hold', true);
  handheld.tap('start', 35, 2000);
  expect(handheld.status().screen).toBe('pause');
});

test('a result has the pieces a second and the share of fours of the whole game, across a power cycle', () => {
  const handheld = inPlay({ save: { ghost: false } });
  const bot = new Bot(handheld);
  let linesInFours = 0;
  // This bot keeps the last column free, and so clears some fours.
  bot.evaluate = (before, piece) => {
    const { well, cleared } = before.locked(piece);
    return (cleared === 4 ? 1e3 : 0) + scoreForFours(well);
  };
  const playUntil = (pieces) => {
    for (let { lines } = bot; bot.pieces < pieces && bot.playPiece(); lines = bot.lines)
      linesInFours += bot.lines - lines === 4 ? 4 : 0;
  };
  playUntil(30);
  handheld.tap('start', 35, 300);
  handheld.powerCycle();
  handheld.run(TITLE_MS);
  start(handheld);
  playUntil(45);
  taps(handheld, `${END_GAME} ${ACCEPT_INITIALS}`);
  const { ms, lines } = handheld.status();
  expect(linesInFours).toBeGreaterThan(0);
  expect(pageOf(handheld, 'PPS')).toBe(`PPS ${((1000 * bot.pieces) / ms).toFixed(2)}`);
  expect(pageOf(handheld, 'FOUR')).toBe(`FOUR ${Math.round((100 * linesInFours) / lines)}%`);
});

function scoreForFours(well) {
  let [score, lastHeight] = [0, undefined];
  for (let x = 0; x < well.width; x++) {
    const column = Array.from({ length: well.height }, (_, y) => well.filled(x, y));
    const height = column.includes(true) ? well.height - column.indexOf(true) : 0;
    score -= 20 * (height - column.filter(Boolean).length) + 0.1 * height ** 2;
    score -= x === well.width - 1 ? 30 * height : Math.abs(height - (lastHeight ?? height));
    lastHeight = height;
  }
  return score;
}

test.each([
  [250, 'LEAD'],
  [-250, 'LAG'],
])('a race that is %i ms ahead of the best shows the gap', (aheadMs, word) => {
  const position = { piece: 'I', turns: 1, rows: new Array(4).fill('#########@'), remaining: 4, lines: 36 };
  const finish = (best) => {
    const handheld = inPlay({ save: { mode: 'sprint', position, best } });
    handheld.run(5000);
    handheld.tap('drop', 35, 2000);
    handheld.tap(ACCEPT_INITIALS);
    return handheld;
  };
  const first = finish([]);
  expect(() => turnTo(first, word)).toThrow('no page');
  expect(pageOf(finish([Math.floor(first.status().ms) + aheadMs]), word)).toBe(`${word} 0.25`);
});

test('DAS steps through its choices in order', () => {
  const handheld = atTitle();
  handheld.tap(OPEN_MENU);
  turnTo(handheld, 'DAS');
  const shown = Array.from({ length: 8 }, () => (handheld.tap('right'), linesOn(handheld).split(' ')[1]));
  expect(shown.join(' ')).toBe('200 250 83 100 117 133 150 167');
});
