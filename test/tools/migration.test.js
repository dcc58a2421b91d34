// Saves that the earlier releases have really written, opened by this one.
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BUTTONS } from '../../hardware/boards';
import { mapFiles, withoutFiles } from '../../tools/stored/files';
import { decodeReplay } from '../../tools/stored/replay/bytes';
import { parseBackup } from '../../tools/stored/saves/backup';
import { savesOn } from '../../tools/stored/saves/in-flash';
import { tokeniseForBoard } from '../../tools/build/for-board';
import { isPart } from '../../tools/saves/score-table';
import { expectToReplay, RELEASED_GAMES } from '../support/games';
import { atTitle, bundled, start, taps, withOldProgram } from '../support/handheld';
import { generator } from '../support/programs';
import { releasedProgram, secondRelease, thirdRelease } from '../support/released';
import { bestValues, results, savesOf } from '../support/saves';
import { seeded } from '../support/suite';
import { END_GAME } from '../support/steps';
import { format1Files } from '../support/format-1';

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));
const screenOf = (handheld) => handheld.status().screen;

const RELEASES = [
  ['first', 'pico', () => releasedProgram('16x32')],
  ['second', 'pico', () => tokeniseForBoard(secondRelease('pico'), '2v29')],
  ['third', 'esp32', () => thirdRelease('esp32')],
];

test.each(RELEASES)(
  'a second game that the %s release has paused at random goes on, beside its results',
  async (_, board, program) => {
    const [oldProgram, current] = [program(), await bundled({ board })];
    fc.assert(
      fc.property(fc.constantFrom(...RELEASED_GAMES), fc.nat(1e6), (save, seed) => {
        const below = generator(seed);
        const old = atTitle({ board, seed, ...withOldProgram(oldProgram, format1Files(save)) });
        const mash = (presses) => {
          while (presses-- && screenOf(old) === 'play') old.tap(BUTTONS[below(7)], 12 + below(200), 12 + below(300));
        };
        old.tap('start', 35, 1400);
        mash(Infinity);
        while (screenOf(old) !== 'play') old.tap('start', 35, 1400);
        mash(below(25));
        old.tap('start', 35, 1000);
        fc.pre(screenOf(old) === 'pause');

        const files = withoutFiles(old.board.files, ['.bootcde']);
        const handheld = atTitle({ ...current, files });
        handheld.set('start', true);
        handheld.run(0);
        const { score, lines, level, rows } = old.status();
        expect(handheld.status()).toMatchObject({ score, lines, level, rows });
        expect(bestValues(savesOf(handheld))).toEqual(bestValues(savesOn(board, files)));
        handheld.set('start', false);
        handheld.run(1000);
        if (screenOf(handheld) === 'play') taps(handheld, END_GAME);
        expectToReplay(handheld);
      }),
      seeded(64),
    );
  },
);

test.each([
  ['saves', () => ({ files: mapFiles(JSON.parse(fixture('release-3/esp32-saves.json')), atob) })],
  ['backup', () => ({ saves: parseBackup(fixture('release-3/backup.json')) })],
])("the third release's %s open whole", async (_, contents) => {
  const handheld = atTitle({ ...(await bundled({ board: 'esp32' })), ...contents() });
  const replays = results(savesOf(handheld)).map(({ replayBytes }) => [
    decodeReplay(replayBytes).result.score,
    isPart(replayBytes),
  ]);
  expect(replays).toEqual([
    [3086, false],
    [1268, true],
  ]);
  start(handheld);
  expect(handheld.status()).toMatchObject({ score: 460, lines: 2 });
});
