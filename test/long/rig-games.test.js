import { describe, expect, test } from 'vitest';
import { playEdges } from '../../sim/replay/format-1';
import { EVERY_GAME, recordGame } from '../support/games';
import { assembled, built, RIGS, tour } from '../support/handheld';

/** The game-over page's first line, which stands still. */
const heading = (handheld) => handheld.picture().split('\n').slice(0, 8);

for (const { name, on, missing } of RIGS)
  describe.skipIf(missing)(`on ${name}`, () => {
    test.each(EVERY_GAME)('a recorded game of $rules $mode ends alike on the real firmware', (game) => {
      const { handheld: inNode, save, seed, edges } = recordGame(game);
      const [onRig, again] = [assembled({ ...on, save, seed }), assembled({ save, seed })];
      const endMs = inNode.board.ms;
      // Text scrolls by timers that run later on a board, so the page is compared as it first appears.
      const pages = [onRig, again].map((handheld) => {
        const shown = [];
        handheld.onLatch = () => shown.push({ ms: handheld.board.ms, picture: handheld.picture() });
        playEdges(handheld, edges, 0, endMs);
        const still = shown.filter(({ ms }, at) => shown[at + 1]?.ms - ms > 60).map(({ picture }) => picture);
        const pageAt = still.findIndex((picture) => picture.startsWith(heading(inNode).join('\n')));
        return { finalWell: still[pageAt - 1], page: still[pageAt] };
      });
      expect(pages[0]).toEqual(pages[1]);
      expect(pages[0].page).toContain('#');
      expect(onRig.board.files['brick.a']).toBe(inNode.board.files['brick.a']);
      expect(onRig.status()).toEqual({ ...inNode.status(), ms: expect.closeTo(inNode.status().ms, 3) });
    });

    test.each([
      { module: 'parola', strips: 'serpentine' },
      { module: 'generic', chain: 'bottom-up', firstStrip: 'right' },
      { module: 'bottom-left', strips: 'serpentine' },
      { layout: '8x32', module: 'icstation', chain: 'bottom-up' },
      { layout: '8x16', module: 'top-left' },
      { layout: '8x8', module: 'bottom-right' },
    ])('wired as %o, the real firmware shows what the fake does', async (wiring) => {
      const options = await built({ ...wiring, board: on.board });
      expect(tour(assembled({ ...options, ...on }))).toEqual(tour(assembled(options)));
    });
  });
