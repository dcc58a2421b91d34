import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { TOP } from '../../firmware/core';
import { Field } from '../../firmware/formats/frame';
import { MatchState } from '../../firmware/link/match';
import { usualLink } from '../../hardware/boards';
import { LAYOUT_NAMES, LAYOUTS } from '../../hardware/layouts';
import { beginSparring } from '../../sim/bot/sparring';
import { textOfBytes } from '../../tools/stored/bytes';
import { sealed } from '../../sim/cable';
import { bundled, region, SHORT_RIG, taps, TITLE_MS } from '../support/handheld';
import { attacksIn, expectSameAttacks, linked, Match, topOutIn } from '../support/match';
import { linesOn } from '../support/reading';
import { results, savesOf } from '../support/saves';
import { IS_LONG, seeded } from '../support/suite';

const pages = ({ sides }) => sides.map(linesOn);
const screens = ({ sides }) => sides.map((handheld) => handheld.status().screen);
const withLayout = async (layout) => linked({ ...(await bundled({ layout, pins: usualLink('pico') })), seed: 9 });

describe('on the title', () => {
  test('two find each other within 2 s, and Start on both deals the same pieces', () => {
    const match = new Match();
    expect(pages(match)).toEqual(['2P PLAY', '2P PLAY']);
    match.tap(0, 'start', 500);
    expect(pages(match)).toEqual(['2P WAIT', '2P PLAY']);
    match.tap(1, 'start', 300);
    expect(screens(match)).toEqual(['countdown', 'countdown']);
    match.run(900);
    match.tap([0, 1], 'drop left drop a drop', 150);
    const [first, second] = match.sides.map((handheld) => handheld.status());
    expect([second.screen, second.rows, first.score > 50]).toEqual(['play', first.rows, true]);
  });

  test('without a partner, or from the menu, Start plays alone', () => {
    const match = new Match();
    match.tap(0, 'a start', 1000);
    expect([screens(match), pages(match)[1]]).toEqual([['play', 'title'], expect.not.stringContaining('2P')]);
    match.tap(1, 'start');
    expect(screens(match)).toEqual(['play', 'play']);
    match.tap(0, 'start', 1000);
    expect(screens(match)).toEqual(['pause', 'play']);
  });

  test('both say so if the wells differ, and Start then plays alone', async () => {
    const match = new Match(linked(), await withLayout('16x16'));
    const shown = match.sides.map((handheld) => handheld.board.evaluate('global.brickfallService().shownText'));
    expect(shown).toEqual(['2P/BAD/WELL', '2P/BAD/WELL']);
    match.tap([0, 1], 'start');
    expect(screens(match)).toEqual(['play', 'play']);
  });

  test('another version of the link is named', () => {
    const handheld = linked();
    handheld.run(TITLE_MS);
    handheld.board.receiveFromCable(sealed(Uint8Array.of(1, ...new Array(11).fill(7))));
    handheld.run(100);
    expect(linesOn(handheld)).toBe('2P BAD VER');
  });

  test('a paused game and the results outlast a match', () => {
    const match = new Match(linked({ save: { position: { piece: 'T', rows: [], score: 77 } } })).begin();
    topOutIn(match, 1);
    match.tap(0, 'right a a start');
    expect([match.sides[0].status().score, results(savesOf(match.sides[0]))]).toEqual([77, []]);
  });
});

describe('a round', () => {
  test('ends in a win and a loss with the tally, and Start on both plays again', () => {
    const match = new Match().begin();
    topOutIn(match, 0);
    expect(pages(match)).toEqual(['LOSS 0-1', 'WIN 1-0']);
    match.tap(0, 'start', 1000);
    expect(pages(match)).toEqual(['2P WAIT', 'WIN 1-0']);
    match.tap(1, 'start', 1300);
    topOutIn(match, 1);
    expect(pages(match)).toEqual(['WIN 1-1', 'LOSS 1-1']);
    match.tap(0, 'right a', 400);
    topOutIn(match.begin(), 0);
    expect(pages(match)).toEqual(['LOSS 0-1', 'WIN 1-0']);
  });

  test('top-outs that cross are a draw', () => {
    const match = new Match().begin();
    topOutIn(match, [0, 1]);
    expect(pages(match)).toEqual(['DRAW 0-0', 'DRAW 0-0']);
  });

  test('an ending that nobody acknowledges has no result, until the cable is back', () => {
    const match = new Match().begin();
    const send = match.sides[0].board.onCable;
    match.sides[0].board.onCable = (bytes) => {
      match.cable.isPlugged &&= bytes.charCodeAt(Field.RoundResult) !== MatchState.Out;
      send(bytes);
    };
    topOutIn(match, 0);
    expect(pages(match)).toEqual(['2P NO LINK', '2P NO LINK']);
    match.sides[0].board.onCable = send;
    match.cable.isPlugged = true;
    match.run(1000);
    expect(pages(match)).toEqual(['LOSS 0-1', 'WIN 1-0']);
  });

  test('either pauses both, and either goes on', () => {
    const match = new Match().begin();
    for (const [pauser, resumer] of [
      [0, 0],
      [0, 1],
      [[0, 1], 1],
    ]) {
      match.tap(pauser, 'start', 200);
      expect(pages(match)).toEqual(['2P GO', '2P GO']);
      match.tap(resumer, 'start', 1000);
      expect(screens(match)).toEqual(['play', 'play']);
    }
  });

  test('a pulled cable pauses both within a second, and plugged in again it goes on', () => {
    const match = new Match().begin();
    match.cable.isPlugged = false;
    match.run(900);
    expect(pages(match)).toEqual(['2P NO LINK', '2P NO LINK']);
    const stood = match.sides.map((handheld) => handheld.status().ms);
    match.tap(0, 'start drop', 20000);
    expect(match.sides.map((handheld) => handheld.status().ms)).toEqual(stood);
    match.cable.isPlugged = true;
    match.run(1300);
    expect(screens(match)).toEqual(['play', 'play']);
  });

  test('one broken wire pauses both, and whoever leaves gives the other no win', () => {
    const match = new Match().begin();
    const send = match.sides[0].board.onCable;
    match.sides[0].board.onCable = () => {};
    match.run(1800);
    expect(pages(match)).toEqual(['2P NO LINK', '2P NO LINK']);
    match.tap(0, 'right a');
    match.sides[0].board.onCable = send;
    match.run(500);
    expect([screens(match)[0], pages(match)[1]]).toEqual(['title', 'LEFT 0-0']);
  });

  test('the meters show the rows that wait and the other stack, and an attack is heard', () => {
    const match = new Match().begin();
    const [attacker, target] = match.sides;
    const waiting = () => region(target, 11, 20, 12, 32).join('').replaceAll('.', '').length;
    const bots = match.bots('hard');
    const tones = new Set();
    while (!waiting()) match.play(bots, 4);
    match.run(100, () => void tones.add(target.board.toneHz));
    expect([waiting(), tones.has(2093), tones.has(1480)]).toEqual([match.frames[0][Field.AttackRows], true, true]);
    match.run(300);
    const height = attacker
      .status()
      .rows.split(',')
      .slice(0, 32)
      .filter((row) => row !== '32799').length;
    expect(region(target, 0, 8, 16, 9)[0]).toBe('#'.repeat(Math.ceil(0.8 * height)).padEnd(16, '.'));
    const rows = waiting();
    match.tap(1, 'drop');
    const bottom = region(target, 0, 32 - rows, 10, 32);
    expect([waiting(), new Set(bottom).size, bottom[0].replaceAll('#', '')]).toEqual([0, 1, '.']);
  });

  test.each([0, 10, 20, 30, 40, 450])(
    'a player who last pressed %i ms ago learns of a pause or an attack in 50 ms, and of a pull in a second',
    (idleMs) => {
      const after = (action, isShown) => {
        const handheld = linked();
        const partner = beginSparring(handheld);
        handheld.tap('left', 1, idleMs);
        const { ms } = handheld.board;
        action(partner);
        handheld.run(2000, () => isShown(handheld));
        return handheld.board.ms - ms;
      };
      const isPaused = (handheld) => handheld.status().screen === 'pause';
      const isAttacked = (handheld) => handheld.lit(11, 31) && handheld.board.toneHz === 2093;
      expect(after((partner) => partner.pause(), isPaused)).toBeLessThan(50);
      expect(after((partner) => partner.attack(2), isAttacked)).toBeLessThan(50);
      expect(after((partner) => (partner.onFrame = () => {}), isPaused)).toBeLessThan(950);
    },
  );

  test('an attack that follows the other by 150 ms cancels it', () => {
    const match = new Match().begin();
    const ahead = new Match().begin();
    const presses = [];
    const [bot] = ahead.bots('hard');
    bot.onPress = (button) => presses.push(button);
    while (!ahead.frames[0][Field.AttackNumber]) ahead.play([bot], 2);
    match.tap([0, 1], presses.slice(0, -1).join(' '));
    match.tap(0, 'drop', 120);
    match.tap(1, 'drop', 500);
    expect([
      match.frames.map((frame) => frame[Field.AttackNumber]),
      match.sides.map((side) => side.lit(11, 31)),
    ]).toEqual([
      [1, 0],
      [false, false],
    ]);
  });

  test.each([100, 150, 200])('a loser who has left and come back within %i ms is told, and can play on', (gapMs) => {
    const match = new Match().begin();
    topOutIn(match, 1);
    match.tap(0, 'start');
    match.tap(1, 'right');
    match.tap(1, 'start start', gapMs - 30);
    match.run(1500);
    topOutIn(match, 1);
    expect(pages(match)).toEqual(['WIN 1-0', 'LOSS 0-1']);
    expect(screens(match.begin())).toEqual(['play', 'play']);
  });

  test('going on just before sleep is due does not stop the countdown', () => {
    const match = new Match().begin();
    match.tap(0, 'start', 59500);
    match.tap(0, 'start', 1500);
    expect([screens(match), match.sides.map(({ matrix }) => matrix.isShutDown)]).toEqual([
      ['play', 'play'],
      [false, false],
    ]);
  });

  test('a tally of 10-10 is shown whole', () => {
    const match = new Match();
    for (let round = 0; round < 20; round++) topOutIn(match.begin(), round % 2, 900);
    expect(pages(match)).toEqual(['WIN 10 -10', 'LOSS 10 -10']);
  });

  test('both sleep in pause, where no byte wakes them, and a press on each brings the match back', () => {
    const match = new Match().begin();
    match.tap(0, 'start', 61000);
    const [{ board, matrix }] = match.sides;
    board.onCable = () => expect.fail('it sent in its sleep');
    board.receiveFromCable('\x03reset()\n');
    match.run(9000);
    expect([board.inDeepSleep, matrix.isShutDown]).toEqual([true, true]);
    board.onCable = (bytes) => match.sides[1].board.receiveFromCable(bytes);
    match.tap([0, 1], 'a', 1000);
    match.tap(1, 'start', 1200);
    expect(screens(match)).toEqual(['play', 'play']);
  });
});

describe('a rise of garbage', () => {
  /** The well after three rows have risen, and again after a move has had to find out what is shown. */
  function wellsOf(handheld) {
    const { x, y, width, height } = LAYOUTS[handheld.config.layout].well;
    const stack = () => region(handheld, x, y + height - 5, x + width, y + height);
    beginSparring(handheld).attack(3);
    taps(handheld, 'a b');
    return ['drop', 'left'].map((button) => (handheld.tap(button, 30, 60), stack()));
  }

  test.each(LAYOUT_NAMES)('shows on %s as the well has it, however that is wired', async (layout) => {
    for (const wiring of [{}, { module: 'generic' }]) {
      const handheld = linked(await bundled({ layout, pins: usualLink('pico'), ...wiring }));
      const { width, height } = LAYOUTS[layout].well;
      const wells = wellsOf(handheld);
      const rows = handheld
        .status()
        .rows.split(',')
        .slice(TOP + height - 5, TOP + height);
      const stack = rows.map((row) =>
        Number(row).toString(2).substr(1, width).replaceAll('1', '#').replaceAll('0', '.'),
      );
      expect([wells, stack.at(-1).replaceAll('#', '')]).toEqual([[stack, stack], '.']);
    }
  });

  test.skipIf(SHORT_RIG.missing)(`shows on ${SHORT_RIG.name} as on the fake`, () => {
    expect(wellsOf(linked(SHORT_RIG.on))).toEqual(wellsOf(linked({ board: SHORT_RIG.on.board })));
  });
});

describe('on an unreliable cable', () => {
  const trials = [0.01, 0.01, 0.01, 0.05].map((noise, seed) => ({ noise, seed }));
  test.each(IS_LONG ? trials : trials.slice(0, 1))(
    'with $noise of the bytes lost or changed, every attack arrives once (seed $seed)',
    ({ noise, seed }) => {
      const match = new Match(linked({ seed: 7 * seed }), undefined, 1 + seed).begin();
      match.cable.noise = noise;
      const hasEnded = match.play(match.bots('hard', 'hard'), 25000);
      match.cable.noise = 0;
      match.run(2000);
      if (!hasEnded) topOutIn(match, 0);
      expectSameAttacks(match.replays, hasEnded);
      expect(match.replays.flatMap((replay) => attacksIn(replay).taken).length).toBeGreaterThan(2);
    },
  );

  test('no bytes stop the game or run as code, be they junk or frames that hold anything', () => {
    const fields = fc.uint8Array({ minLength: 10, maxLength: 10 });
    const tame = fc.array(fc.constantFrom(0, 0, 0, 1, 2), { minLength: 10, maxLength: 10 });
    const bytes = fc.oneof(
      fc.uint8Array({ maxLength: 600 }).map(textOfBytes),
      fc.constantFrom('\0\0\0\0', '\x03global.ran=1\n', '\x10global.ran=1\r'),
      fc.oneof(fields, tame).map((rest) => sealed(Uint8Array.of(2, 148, ...rest))),
      // These name the ticket that the handheld takes, so it believes them.
      fc
        .tuple(tame, fc.constantFrom(7, 7, 7, 7, 8, 9, 10, 12, 200), fc.nat(255))
        .map(([[flags, round, ...rest], roundResult, rows]) =>
          sealed(Uint8Array.of(2, 148, 1, 2, 2 * flags, round, roundResult, rest[0], rows, rows, rows, rows)),
        ),
      fc.constant(sealed(Uint8Array.of(2, 148, 1, 2, 2, 0, 9, 0, 0, 0, 0, 0))),
    );
    const steps = fc.array(fc.tuple(bytes, fc.constantFrom('start', 'start', 'drop', 'a', 'left', '', '', '', '')), {
      minLength: 60,
      maxLength: 60,
    });
    const seen = new Set();
    const survives = (script) => {
      const handheld = linked();
      handheld.run(TITLE_MS);
      handheld.board.receiveFromCable(sealed(Uint8Array.of(2, 148, 1, 0, 0, 0, 9, 0, 0, 0, 0, 0)));
      handheld.run(100);
      for (const [text, button] of script) {
        for (let again = 0; again < 4; again++) {
          handheld.board.receiveFromCable(text);
          handheld.run(120);
        }
        if (button) taps(handheld, button);
        seen.add(handheld.status().screen);
      }
      expect([handheld.board.errors, handheld.board.evaluate('global.ran')]).toEqual([[], undefined]);
    };
    fc.assert(fc.property(steps, survives), seeded(80));
    expect([...seen]).toEqual(expect.arrayContaining(['play', 'countdown', 'pause', 'over']));
  });
});
