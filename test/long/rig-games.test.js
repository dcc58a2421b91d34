import { describe, expect, test } from 'vitest';
import { EVERY_GAME, expectToReplay, playGame } from '../support/games';
import { assembled, built, RIGS, tour } from '../support/handheld';
import { results, savesOf } from '../support/saves';
import { IS_THOROUGH } from '../support/suite';

/** Unless the run is thorough, the two boards share the games between them, so that each plays every mode once. */
const gamesFor = (rig) => EVERY_GAME.filter((_, at) => IS_THOROUGH || at % RIGS.length === rig);

for (const [rig, { name, on, missing }] of RIGS.entries())
  describe.skipIf(missing)(`on ${name}`, () => {
    test.each(gamesFor(rig))('a game of $rules $mode is played to its end, as its replay is by the core', (game) => {
      const { handheld, bot } = playGame(game, { ...on });
      const { screen, lines } = handheld.status();
      // The bot gives up at the first row that rises.
      expect([screen, lines >= bot.lines, bot.lines >= 10 || game.mode === 'survival']).toEqual(['over', true, true]);
      expect(results(savesOf(handheld))).toHaveLength(1);
      expectToReplay(handheld);
    });

    test.each([
      { module: 'parola', strips: 'serpentine' },
      { module: 'generic', chain: 'bottom-up', firstStrip: 'right' },
      { module: 'bottom-left', strips: 'serpentine' },
      { layout: '16x16', module: 'parola', strips: 'serpentine' },
      { layout: '16x16', module: 'generic', chainedBy: 'rows' },
      { layout: '16x16', chainedBy: 'rows', strips: 'serpentine', firstStrip: 'right' },
      { layout: '8x32', module: 'icstation', chain: 'bottom-up' },
      { layout: '8x16', module: 'top-left' },
      { layout: '8x8', module: 'bottom-right' },
    ])('wired as %o, the real firmware shows what the fake does', async (wiring) => {
      // The ghost would not blink in step.
      const options = { ...(await built({ ...wiring, board: on.board })), save: { ghost: false } };
      // On the smaller layouts the title scrolls, and the two take different times to start.
      const first = options.config.layout === '16x32' ? 0 : 1;
      expect(tour(assembled({ ...options, ...on })).slice(first)).toEqual(tour(assembled(options)).slice(first));
    });
  });
