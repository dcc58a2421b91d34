import { describe, expect, test } from 'vitest';
import { pausedKey } from '../../firmware/formats/keys';
import { SnapshotWord } from '../../firmware/formats/snapshot';
import { wordsOf } from '../../firmware/formats/words';
import { EVERY_GAME } from '../support/games';
import { SETTINGS } from '../../firmware/saves/settings';
import { LAYOUT_NAMES } from '../../hardware/layouts';
import { ABOUT_TO_END } from '../../sim/bot/save-file';
import {
  assembled,
  atTitle,
  bundled,
  inPlay,
  isDark,
  pieceX,
  region,
  start,
  taps,
  TITLE_MS,
  topOut,
} from '../support/handheld';
import { linesOn, reads, turnTo } from '../support/reading';
import { bestValues, results, savesOf } from '../support/saves';
import {
  ACCEPT_INITIALS,
  ASK_TO_WIPE,
  END_GAME,
  NEXT_LEVEL,
  NEXT_RULES,
  OPEN_BEST,
  OPEN_SETTINGS_IN_PAUSE,
  OPEN_SOFT_DROP,
  PAUSE_TO_MENU,
  RESULT_TO_TITLE,
} from '../support/steps';

const down = (items) => 'down '.repeat(items);
const screenOf = (handheld) => handheld.status().screen;
const PAUSED = { position: { piece: 'T', rows: [], score: 4321 } };

function pagesOf(handheld, count, button = 'down') {
  return Array.from({ length: count }, () => [linesOn(handheld), handheld.tap(button)][0]);
}

/** Once round, without any page that a tinkerer has added. */
function roundOf(handheld) {
  const pages = pagesOf(handheld, 1);
  while (linesOn(handheld) !== pages[0]) pages.push(...pagesOf(handheld, 1));
  return pages.filter((page) => /^(MODE|RULE|LVL|GLOW|BEEP|TUNE|AIM|DAS|ARR|SOFT|BEST|EXIT) /.test(page));
}

describe('the menu', () => {
  test('on 16x32 has a word and a value that stand whole, and offers only what applies to the rules', () => {
    const handheld = atTitle();
    handheld.tap('a');
    const common = ['LVL 1', 'GLOW 3', 'BEEP ON', 'TUNE OFF'];
    const last = ['BEST LONG (A)', 'EXIT (A)'];
    const modern = ['AIM FULL', 'DAS 167', 'ARR 33', 'SOFT 20X'];
    expect(roundOf(handheld)).toEqual(['MODE LONG', 'RULE NEW', ...common, ...modern, ...last]);
    taps(handheld, 'down right drop');
    expect(roundOf(handheld)).toEqual(['MODE LONG', 'RULE OLD', 'LVL 0', ...common.slice(1), ...last]);
  });

  test.each(LAYOUT_NAMES)('on %s shows no two choices alike', async (layout) => {
    const handheld = atTitle(await bundled({ layout, supplyMilliamps: 5000 }));
    handheld.tap('a');
    const pictures = Object.values(SETTINGS).map(({ choices: { length: choices } }) => {
      const seen = Array.from({ length: choices }, () => {
        // On 8x8 the word follows the picture.
        handheld.tap('right');
        const first = handheld.picture();
        handheld.run(750);
        return first + handheld.picture();
      });
      handheld.tap('down');
      return [choices, new Set(seen).size];
    });
    expect(pictures.filter(([choices, distinct]) => distinct < choices)).toEqual([]);
  });

  test.each([
    ['the repeat delay', 7, 'left', [500, 150, 33, 33]],
    ['the repeat rate', 8, 'right', [500, 167, 50, 50]],
    ['the soft drop', 9, 'left', [500, 100, 100, 100]],
  ])('shows %s at work', (_, page, step, expected) => {
    const handheld = atTitle();
    taps(handheld, `a ${down(page).trim()}`);
    handheld.set(step, true);
    const gaps = expected.map(() => {
      handheld.run(0);
      const [picture, { ms }] = [handheld.picture(), handheld.board];
      handheld.run(1000, () => handheld.picture() !== picture);
      return handheld.board.ms - ms;
    });
    expect(gaps).toEqual(expected);
  });

  test.each([
    ['a', 17, 'MARATHON', 'MODE LONG'],
    [NEXT_RULES, 17, 'CLASSIC', 'RULE OLD'],
    [`a ${down(6).trim()}`, 11, 'GHOST', 'AIM FULL'],
  ])('after "%s" and a rest, spells out its name once', (buttons, y, name, page) => {
    const handheld = atTitle();
    taps(handheld, buttons);
    expect([reads(handheld, y, name.slice(0, 3), 900), reads(handheld, y, name, 4000)]).toEqual([false, true]);
    handheld.run(2000);
    expect(handheld.run(9000, () => linesOn(handheld) !== page)).toBe(false);
  });

  test('reaches everything with B, hold, drop and the piezo unwired', async () => {
    const handheld = atTitle(await bundled({ pins: { b: null, hold: null, drop: null, piezo: null } }));
    taps(handheld, `${NEXT_RULES} down left`);
    turnTo(handheld, 'BEST');
    taps(handheld, 'a left a down a');
    expect(screenOf(handheld)).toBe('title');
    start(handheld);
    expect(handheld.status()).toMatchObject({ screen: 'play', level: 19 });
    handheld.tap('left', 1, 0);
    expect(handheld.board.toneHz).toBe(0);
    taps(handheld, `${END_GAME} left a`);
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

  test.each(['a right start', 'a right b start', `${NEXT_RULES} start`, `${NEXT_LEVEL} start`])(
    'asks before "%s" discards a paused game',
    (buttons) => {
      const handheld = atTitle({ save: PAUSED });
      taps(handheld, buttons);
      expect(linesOn(handheld)).toBe('NEW? NO (A)');
      handheld.tap('start');
      expect(handheld.status()).toMatchObject({ screen: 'pause', score: 4321 });
    },
  );

  test('then starts what was chosen, and the discarded score counts', () => {
    const handheld = atTitle({ save: PAUSED });
    taps(handheld, 'a right start right');
    start(handheld);
    expect([reads(handheld, 0, '40', 0), handheld.status().score, bestValues(savesOf(handheld))]).toEqual([
      true,
      0,
      [4321],
    ]);
  });

  test('goes on with a paused game without asking, if nothing else was chosen', () => {
    const handheld = atTitle({ save: PAUSED });
    taps(handheld, 'a right left start');
    expect(handheld.status()).toMatchObject({ screen: 'play', score: 4321 });
  });
});

describe('BEST', () => {
  test('names its mode, and lists its results whole', () => {
    const handheld = atTitle({ save: { mode: 'sprint', best: [62340, 612340] } });
    taps(handheld, 'a drop drop');
    expect(linesOn(handheld)).toBe('BEST RACE (A)');
    handheld.tap('a');
    expect([reads(handheld, 5, 'NO.1', 0), linesOn(handheld)]).toEqual([true, '--- 1:02 .34']);
    handheld.tap('right');
    expect(['NO.2', '---', '10:', '12', '.34'].map((line, at) => reads(handheld, 6 * at, line, 0))).not.toContain(
      false,
    );
    handheld.tap('right');
    expect(linesOn(handheld)).toBe('NO.3 -');
  });

  test('is cleared only after asking, with its replays', () => {
    const handheld = inPlay({ save: { best: [900] } });
    taps(handheld, `drop ${END_GAME} ${ACCEPT_INITIALS} ${RESULT_TO_TITLE} ${OPEN_BEST} ${ASK_TO_WIPE} a`);
    expect(bestValues(savesOf(handheld))).toEqual([900, 38]);
    taps(handheld, 'a right a');
    expect([...savesOf(handheld).keys()].sort()).toEqual([1, 0x8000]);
  });

  test("plays a record's replay to its end, however long, and earns nothing by it", () => {
    const handheld = inPlay();
    taps(handheld, 'left drop a right drop');
    for (const button of ['left', 'right']) handheld.tap(button, 35, 35000);
    taps(handheld, `${END_GAME} ${ACCEPT_INITIALS} ${RESULT_TO_TITLE} ${OPEN_BEST}`);
    const [{ score, rows }, { flashOperations }] = [handheld.status(), handheld.board];
    handheld.tap('a', 35, 69100);
    expect([isDark(handheld), linesOn(handheld)]).toEqual([false, expect.stringContaining('~')]);
    handheld.run(3000);
    expect(handheld.status()).toMatchObject({ screen: 'menu', score, rows });
    expect([linesOn(handheld), handheld.board.flashOperations]).toEqual([`NO.1 AAA ${score}`, flashOperations]);
  });
});

describe('the title, left alone', () => {
  test.each(LAYOUT_NAMES)('on %s plays a short game that clears lines, in silence', async (layout) => {
    const handheld = atTitle(await bundled({ layout }));
    expect(handheld.run(24000, () => handheld.board.toneHz > 0)).toBe(false);
    expect([screenOf(handheld), handheld.status().lines > 1, results(savesOf(handheld))]).toEqual(['title', true, []]);
  });

  test("plays the player's best, and any button ends that", () => {
    const handheld = inPlay();
    taps(handheld, `left drop a right drop ${END_GAME} start left a`);
    const [title, { score, rows }] = [handheld.picture(), handheld.status()];
    handheld.run(12100);
    expect(handheld.status().score).toBe(0);
    handheld.run(800);
    expect(handheld.status()).toMatchObject({ score, rows });
    handheld.tap('hold');
    expect(handheld.picture()).toBe(title);
  });

  test('still goes on with a paused game at the first Start', () => {
    const handheld = atTitle({ save: PAUSED });
    handheld.run(15000);
    handheld.tap('start');
    expect(handheld.status()).toMatchObject({ screen: 'play', score: 4321, lines: 0 });
  });
});

describe('pause', () => {
  test('stops the clock, hides the well and shows the whole score', () => {
    const handheld = inPlay({ save: { ghost: false, position: { piece: 'T', rows: [], score: 1234567 } } });
    const [picture, { ms }] = [handheld.picture(), (handheld.tap('start'), handheld.status())];
    expect(pagesOf(handheld, 8)).toEqual([
      '1 234 567',
      'SET (A)',
      'END (A)',
      'REDO (A)',
      'MAIN (A)',
      'LINE 0',
      'LVL 1',
      'TIME 0:00 .17',
    ]);
    handheld.run(30000);
    handheld.tap('start');
    expect([handheld.picture(), handheld.status().ms]).toEqual([picture, ms + 35]);
  });

  test.each(['a', 'start'])('restarts the same game at once on %s, and the score counts', (button) => {
    const handheld = inPlay({ save: PAUSED });
    taps(handheld, `start right right right ${button}`);
    expect([handheld.status(), bestValues(savesOf(handheld))]).toMatchObject([{ screen: 'play', score: 0 }, [4321]]);
  });

  test('asks before it ends the game, also on Start, and the score counts', () => {
    const handheld = inPlay({ save: PAUSED });
    taps(handheld, 'start right right start');
    expect(linesOn(handheld)).toBe('END? NO (A)');
    taps(handheld, 'start start right start');
    expect([screenOf(handheld), bestValues(savesOf(handheld))]).toEqual(['over', [4321]]);
  });

  test('leads to brightness, sound and the handling of the game in hand', () => {
    const handheld = inPlay({ save: { position: { piece: 'O', rows: [] } } });
    taps(handheld, `${OPEN_SETTINGS_IN_PAUSE} left`);
    expect(roundOf(handheld)).toEqual([
      'GLOW 2',
      'BEEP ON',
      'TUNE OFF',
      'AIM FULL',
      'DAS 167',
      'ARR 33',
      'SOFT 20X',
      'EXIT (A)',
    ]);
    turnTo(handheld, 'ARR');
    taps(handheld, 'left left left start');
    handheld.tap('left', 170, 0);
    expect([handheld.matrix.intensity(0), pieceX(handheld)]).toEqual([1, 0]);
  });

  test.each(['right', 'down', 'left', 'drop', 'right right', 'right right right right'])(
    'a stray "%s" and two Starts do not end the game',
    (strays) => {
      const handheld = inPlay({ save: PAUSED });
      taps(handheld, `start ${strays} start start`);
      expect([handheld.status().score, results(savesOf(handheld))]).toEqual([4321, []]);
    },
  );

  test('leads to the menu, with the game kept', () => {
    const handheld = inPlay({ save: PAUSED });
    taps(handheld, `drop ${PAUSE_TO_MENU}`);
    const { score, rows } = handheld.status();
    expect(linesOn(handheld)).toBe('MODE LONG');
    handheld.tap('start');
    expect(handheld.status()).toMatchObject({ screen: 'play', score, rows });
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

describe('a result', () => {
  test.each(LAYOUT_NAMES)('on %s shows the whole score, and Start plays again', async (layout) => {
    const handheld = inPlay({
      ...(await bundled({ layout })),
      save: { layout, position: { piece: 'T', rows: [], score: 7654000 } },
    });
    topOut(handheld);
    handheld.tap('start');
    const score = `${handheld.status().score}`;
    const y = { '8x32': 15, '8x8': 1 }[layout] ?? 8;
    expect(layout === '16x32' ? linesOn(handheld).replaceAll(' ', '') === score : reads(handheld, y, score)).toBe(true);
    handheld.tap('start');
    expect(handheld.status()).toMatchObject({ screen: 'play', score: 0 });
  });

  test.each([100, 400, 1000])('stays up under a player who goes on tapping every %i ms', (everyMs) => {
    const handheld = inPlay({ save: { position: ABOUT_TO_END } });
    handheld.tap('drop');
    for (let tap = 0; tap < 30; tap++) handheld.tap(['a', 'a', 'b', 'hold'][tap % 4], 35, everyMs - 35);
    expect([screenOf(handheld), linesOn(handheld)]).toEqual(['over', expect.stringMatching(/^BEST 1000/)]);
  });

  test('takes initials from a player who taps every 0.4 s, and the one being changed blinks', () => {
    const handheld = inPlay({ save: { position: ABOUT_TO_END } });
    for (const button of ['drop', 'right', 'right', 'right', 'a']) handheld.tap(button, 35, 365);
    expect(linesOn(handheld)).toBe('BEST 1000 CAA');
    expect(handheld.run(600, () => linesOn(handheld) === 'BEST 1000 CA')).toBe(true);
    expect(handheld.run(600, () => linesOn(handheld) === 'BEST 1000 CAA')).toBe(true);
  });

  test('of an unfinished race is how far it came', () => {
    const handheld = inPlay({ save: { mode: 'sprint', position: { ...ABOUT_TO_END, lines: 12 } } });
    handheld.tap('drop', 35, 1000);
    expect(linesOn(handheld)).toBe('OVER 12 OF40');
  });

  test('that is a record asks for initials, and offers the last ones, also after a power-off', () => {
    const handheld = inPlay({ save: { position: ABOUT_TO_END } });
    handheld.tap('drop', 35, 800);
    taps(handheld, 'right a left a left left left left');
    expect(linesOn(handheld)).toBe('BEST 1000 BZW');
    handheld.run(500);
    handheld.powerCycle();
    handheld.run(TITLE_MS);
    taps(handheld, `start drop ${END_GAME}`);
    expect(linesOn(handheld)).toBe('NO.2 38 BZW');
    expect(results(savesOf(handheld)).map(({ initials }) => initials)).toEqual([0x575a42, 0x575a42]);
  });
});

describe('sleep', () => {
  test.each([
    ['title', () => {}],
    ['menu', (handheld) => taps(handheld, OPEN_SOFT_DROP)],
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
      1,
      true,
      0,
    ]);

    handheld.matrix.losePower();
    handheld.tap('start');
    expect([isDark(handheld), screenOf(handheld), handheld.board.inDeepSleep]).toEqual([false, screen, false]);
    expect(handheld.matrix.chips.map((chip) => [chip[0xa], chip[0xb]])).toEqual(new Array(8).fill([2, 7]));
  });

  test('puts out within 10 s a chip that noise has put into test mode', () => {
    const handheld = atTitle();
    for (const afterMs of [61000, 3000, 20500]) {
      handheld.run(afterMs);
      handheld.matrix.latch(new Array(8).fill([15, 1]).flat());
      expect([isDark(handheld), handheld.run(10000, () => isDark(handheld))]).toEqual([false, true]);
    }
  });

  const STUCK = [[], ['down'], ['left'], ['left', 'right', 'down', 'drop', 'a', 'b', 'hold']];

  test.each(EVERY_GAME)(
    'comes to a $rules game of $mode that is left alone, whatever is stuck, and keeps it',
    (game) => {
      for (const stuck of STUCK) {
        const handheld = inPlay({ save: game });
        for (const button of stuck) handheld.set(button, true);
        handheld.run(200000);
        const { screen, score } = handheld.status();
        const paused = savesOf(handheld).get(pausedKey(10, 20));
        expect([stuck, isDark(handheld), screen]).toEqual([stuck, true, paused ? 'pause' : 'over']);
        if (paused) expect(wordsOf(paused)[SnapshotWord.Score]).toBe(score);
        if (game.mode === 'zen') expect(screen).toBe('pause');
      }
    },
  );

  test('does not come to a player who presses once a minute', () => {
    const handheld = inPlay({ save: { mode: 'zen' } });
    for (let minute = 0; minute < 4; minute++) handheld.tap('a', 35, 59000);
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
