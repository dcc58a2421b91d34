// From each earlier release to this one, with the power cut at any step.
import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test } from 'vitest';
import { BOARD_NAMES } from '../../hardware/boards';
import { configWith } from '../../hardware/config';
import { programOn } from '../../sim/installed';
import { textOfBytes } from '../../tools/stored/bytes';
import { SPARE_FLASH_FILE } from '../../tools/stored/files';
import { parseBackup } from '../../tools/stored/saves/backup';
import { bankOf } from '../../tools/stored/saves/bank';
import { findSaves, OLD_SAVE_FILES } from '../../tools/stored/saves/in-flash';
import { tokeniseForBoard } from '../../tools/build/for-board';
import { runAside } from '../support/command';
import { assembled, atTitle, start, taps, withOldProgram } from '../support/handheld';
import { releasedProgram, secondRelease } from '../support/released';
import { earned, fullSaves, savesOf } from '../support/saves';
import { IS_LONG } from '../support/suite';
import { flash, scratchFolder } from '../support/usb';
import { END_GAME } from '../support/steps';
import { format1Files } from '../support/format-1';

const SAVE = { best: [4321], brightness: 1, position: { piece: 'T', rows: ['#.#.#.#.#.'], score: 77 } };
const PROGRAM = `global.brickfall=function(){return{screen:"title"}};"${'x'.repeat(1500)}"`;

function playedOnSecondRelease(board, files) {
  const program = tokeniseForBoard(secondRelease(board), '2v29');
  const handheld = atTitle({ board, ...withOldProgram(program, { ...format1Files(SAVE), ...files }) });
  start(handheld);
  taps(handheld, `drop ${END_GAME} start start drop start`);
  handheld.run(1000);
  return handheld.board.files;
}

const BOARDS = [
  {
    from: 'the first release',
    board: 'pico',
    files: () => ({ '.bootcde': releasedProgram('16x32'), ...format1Files(SAVE) }),
  },
  ...(IS_LONG ? BOARD_NAMES : ['pico', 'rp2040']).map((board) => ({
    from: 'the second',
    board,
    files: () => playedOnSecondRelease(board),
  })),
  {
    from: 'the second, with its saves in plain files',
    board: 'wifi',
    files: () => playedOnSecondRelease('wifi', { [SPARE_FLASH_FILE]: 'taken' }),
  },
  { from: 'this one', board: 'pico', files: () => atTitle({ save: SAVE }).board.files },
];

beforeEach(() => void scratchFolder());

describe.each(BOARDS)('a $board with $from', ({ board, files: filesOf }) => {
  test('keeps all its saves through a cut at any step, and a second try', async () => {
    const files = filesOf();
    const { saves } = findSaves(board, files);
    expect(saves.size).toBeGreaterThan(2);
    for (let cutAt = 1, isCut = true; isCut; cutAt++) {
      scratchFolder();
      const handheld = assembled({ board, program: undefined, seed: undefined, files, mayThrow: true });
      handheld.run(0);
      handheld.board.cutAt = handheld.board.flashOperations + cutAt;
      const failure = await flash(handheld, { program: PROGRAM }).then(
        () => undefined,
        ({ message }) => message,
      );
      isCut = failure !== undefined;
      if (isCut) {
        expect(failure).toContain('was lost');
        await flash(handheld, { program: PROGRAM });
      }
      const after = handheld.board.files;
      expect(findSaves(board, after), `cut at ${cutAt}`).toMatchObject({ saves, areInBanks: true });
      expect(programOn(board, after)).toBe(tokeniseForBoard(PROGRAM, '2v29'));
      expect(OLD_SAVE_FILES.filter((name) => name in after && name !== 'brick.clock')).toEqual([]);
    }
  });
});

test('replays that find no room are counted, and can be listed and exported from the backup', async () => {
  const saves = fullSaves(1000);
  const page = textOfBytes(bankOf(saves, 2 ** 17, 2 ** 17));
  const files = { '.bootcde': '"brickfall"', [SPARE_FLASH_FILE]: page };
  const handheld = assembled({ config: configWith(), program: undefined, files });
  const [, count, path] = /no room for (\d+) replays. They stay in (.*)/.exec(await flash(handheld));
  expect([count, parseBackup(readFileSync(path)), earned(savesOf(handheld))]).toEqual(['51', saves, earned(saves)]);

  const cwd = scratchFolder();
  expect((await runAside(cwd, 'scores', '--backup', path)).stdout).toMatch(/classic-zen-5 .* yes/);
  expect((await runAside(cwd, 'scores', '--backup', path, '--export', 'classic-zen-5')).stdout).toContain('Wrote');
});
