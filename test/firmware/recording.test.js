import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BUTTONS } from '../../hardware/boards';
import { decodeReplay } from '../../tools/stored/replay/bytes';
import { isPart } from '../../tools/saves/score-table';
import { turnTo } from '../support/reading';
import { expectToReplay, lastReplay } from '../support/games';
import { atTitle, FAKE_OR_RIG, inPlay, start, taps, TITLE_MS, topOut } from '../support/handheld';
import { results, savesOf } from '../support/saves';
import { seeded } from '../support/suite';
import { END_GAME, OPEN_SETTINGS_IN_PAUSE, OPEN_SOFT_DROP } from '../support/steps';

const { name, on, missing } = FAKE_OR_RIG;

test.skipIf(missing)(`on ${name}, a game with bounce, held buttons and a pause replays to the same end`, () => {
  const handheld = inPlay({ ...on, save: { levelsUp: 11 } });
  handheld.bouncing = true;
  handheld.tap('left', 400);
  handheld.set('right', true);
  taps(handheld, 'a hold start');
  handheld.run(300);
  start(handheld);
  handheld.tap('b');
  handheld.tap('down', 700);
  handheld.set('right', false);
  topOut(handheld);
  expectToReplay(handheld);
});

test('so does one with a charged start, changes of handling, Down through a lock, and an end in pause', () => {
  const handheld = atTitle({ save: { levelsUp: 4 } });
  handheld.set('right', true);
  start(handheld);
  handheld.set('right', false);
  taps(handheld, `drop ${OPEN_SETTINGS_IN_PAUSE}`);
  turnTo(handheld, 'SOFT');
  taps(handheld, 'left left left drop left left left drop left');
  start(handheld);
  handheld.tap('left', 300);
  handheld.tap('down', 1500);
  taps(handheld, END_GAME);
  const names = decodeReplay(lastReplay(handheld)).inputs.map(([, name]) => name);
  expect(names).toEqual(expect.arrayContaining(['charge', 'repeatDelayMs', 'repeatMs', 'softDropFactor', 'give-up']));
  expectToReplay(handheld);
});

test('any game has a whole replay with the same end, also after a visit to the menu or a power-off in pause', () => {
  const steps = fc.array(
    fc.tuple(fc.constantFrom(...BUTTONS, 'off', 'menu'), fc.constantFrom(1, 4, 13, 40, 170, 900, 5000)),
    {
      minLength: 20,
      maxLength: 80,
    },
  );
  const settings = fc.record({
    rules: fc.constantFrom('modern', 'classic'),
    mode: fc.constantFrom('marathon', 'sprint', 'ultra', 'dig', 'survival'),
    levelsUp: fc.nat(19),
  });
  fc.assert(
    fc.property(settings, steps, (save, presses) => {
      const handheld = inPlay({ save });
      handheld.board.latchMs = 0.3;
      for (const [button, ms] of presses) {
        if (handheld.status().screen !== 'play') break;
        if (['start', 'off', 'menu'].includes(button)) handheld.tap('start');
        else handheld.set(button, !handheld.pressed.has(button));
        if (button === 'menu' && handheld.status().screen === 'pause') {
          for (const held of [...handheld.pressed]) handheld.set(held, false);
          handheld.run(50);
          turnTo(handheld, 'MAIN');
          // This changes the soft drop, and then leaves the title to play its demo.
          taps(handheld, `${OPEN_SOFT_DROP} right b`);
          handheld.run(13000);
        }
        if (button === 'off' && handheld.status().screen === 'pause') {
          for (const held of [...handheld.pressed]) handheld.set(held, false);
          handheld.powerCycle();
        }
        handheld.run(button === 'off' ? TITLE_MS : ms);
        if (['pause', 'title'].includes(handheld.status().screen)) start(handheld);
      }
      handheld.set('drop', false);
      while (handheld.status().screen === 'play') handheld.tap('drop');
      expectToReplay(handheld);
      expect(isPart(lastReplay(handheld))).toBe(false);
    }),
    seeded(60),
  );
});

test('each of the best five keeps its own replay, with its lines and level', () => {
  const handheld = atTitle({ save: { levelsUp: 2 } });
  const scores = [3, 0, 6, 1, 7, 2, 5].map((sideways) => {
    if (handheld.status().screen === 'over') handheld.tap('start');
    if (handheld.status().screen !== 'play') handheld.tap('start');
    for (let piece = 0; piece < sideways; piece++)
      taps(handheld, `${piece % 2 ? 'left ' : 'right '}`.repeat(4) + 'drop');
    topOut(handheld);
    return handheld.status().score;
  });
  const kept = results(savesOf(handheld));
  expect(kept.map(({ replayBytes }) => decodeReplay(replayBytes).result.score)).toEqual(
    scores.sort((a, b) => b - a).slice(0, 5),
  );
  expect(kept.map(({ progress }) => [progress & 0xffff, progress >> 16])).toEqual(
    [1, 1, 1, 0, 0].map((lines) => [lines, 3]),
  );
});
