import { expect, test } from 'vitest';
import { LAYOUT_NAMES } from '../../hardware/layouts';
import { captionOf } from '../../sim/captions';
import { BUTTON_NAMES } from '../../sim/keys';
import { atTitle, bundled, inPlay, taps } from '../support/handheld';
import { ASK_TO_END, END_GAME } from '../support/steps';
import { turnTo } from '../support/reading';
import { Match, topOutIn } from '../support/match';

const itemsOf = (handheld, buttons) =>
  buttons.split(' ').map((button) => (handheld.tap(button), captionOf(handheld).item));

test.each(LAYOUT_NAMES)('on %s each page of the menu is named, with its value', async (layout) => {
  const handheld = atTitle({ ...(await bundled({ layout })), save: { mode: 'sprint', best: [62340] } });
  const settings = itemsOf(handheld, `a${' down'.repeat(9)}`);
  turnTo(handheld, 'BEST');
  expect([...settings, captionOf(handheld).item, ...itemsOf(handheld, 'a right')]).toEqual([
    'Mode: Sprint',
    'Rules: Modern',
    'Level: 1',
    'Brightness: 3',
    'Sound: on',
    'Music: off',
    'Ghost: full',
    'Repeat delay: 167 ms',
    'Repeat rate: 33 ms',
    'Soft drop: 20 times gravity',
    'Best results: Sprint',
    'Number 1: 1:02.34 by ---',
    'Number 2: nobody yet',
  ]);
});

test('so is each page of pause and of a result, with what it means and the keys that work', () => {
  const handheld = inPlay({ save: { position: { piece: 'T', rows: [], score: 12345, lines: 21 } } });
  expect(itemsOf(handheld, 'start right right right right right right right right start')).toEqual([
    'Go on',
    'Settings',
    'End the game',
    'Restart',
    'Menu',
    'Lines: 21',
    'Level: 3',
    'Time: 0:00.17',
    'Go on',
    '',
  ]);
  taps(handheld, ASK_TO_END);
  expect(captionOf(handheld)).toMatchObject({
    heading: 'Paused',
    item: 'End the game? no',
    about: 'The score so far counts.',
    hint: '← → turn the page, X or Enter answers',
  });
  taps(handheld, `b left left start ${END_GAME}`);
  expect([captionOf(handheld).item, ...itemsOf(handheld, 'start left')]).toEqual([
    'Initials: AAA',
    'A new best: 12345',
    'Exit',
  ]);
});

test('they say only what is true, and name the keys that the player has', () => {
  const handheld = inPlay({ save: { mode: 'sprint', position: { piece: 'T', rows: [] } } });
  handheld.tap('start');
  expect([true, false].map((isSaving) => /saved/.test(captionOf(handheld, { isSaving }).about))).toEqual([true, false]);
  taps(handheld, 'right right');
  expect(captionOf(handheld, { names: BUTTON_NAMES })).toMatchObject({
    about: 'It asks first. An unfinished race earns no result.',
    hint: '← → turn the page, A or Start asks',
  });
  expect(captionOf(atTitle()).heading).toBe('Press Start (Enter) to play');
});

test('so is each page of a match', () => {
  const match = new Match();
  const headings = () => match.sides.map((handheld) => captionOf(handheld).heading);
  match.tap(0, 'start', 300);
  expect(headings()).toEqual(['Ready', 'Linked']);
  match.tap(1, 'start', 1300);
  topOutIn(match, 1);
  expect([headings(), captionOf(match.sides[1]).about]).toEqual([['Won', 'Lost'], 'The tally is 0-1.']);
  match.tap(0, 'right');
  expect(captionOf(match.sides[0]).item).toBe('Exit');
});

test('the title says what Start will do, in the demo too', () => {
  const handheld = inPlay();
  taps(handheld, 'drop start');
  handheld.powerCycle();
  handheld.run(1000);
  expect(captionOf(handheld).heading).toBe('Press Start (Enter) to go on with your game');
  handheld.run(13000);
  expect(captionOf(handheld)).toMatchObject({
    heading: 'A demo',
    hint: 'Enter plays, and any other button ends the demo',
  });
  handheld.tap('a');
  expect([handheld.status().screen, captionOf(handheld).hint]).toEqual(['title', 'Enter goes on, X opens the menu']);
});

test('on a phone they name Drop, and in play they explain the notch and the meter', () => {
  const handheld = atTitle({ save: { mode: 'survival' } });
  handheld.tap('a');
  expect(captionOf(handheld, { names: BUTTON_NAMES }).hint).toContain('Drop ↓ turn the page');
  handheld.tap('start');
  expect(captionOf(handheld).about).toContain('notch');
  handheld.run(15000);
  handheld.tap('drop');
  expect(captionOf(handheld).about).toContain('garbage that waits');
});
