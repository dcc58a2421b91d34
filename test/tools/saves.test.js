import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LAST_REPLAY_KEY } from '../../firmware/formats/keys';
import { textOfBytes } from '../../tools/stored/bytes';
import { parseBackup } from '../../tools/stored/saves/backup';
import { packagePath } from '../../tools/paths';
import { runAside } from '../support/command';
import { atTitle, flashedFor, withOldProgram } from '../support/handheld';
import { releasedProgram } from '../support/released';
import { bestValues, earned, savesOf } from '../support/saves';
import { IS_LONG, slowTest } from '../support/suite';
import { scratchFolder, serve } from '../support/usb';
import { format1Files } from '../support/format-1';

const BACKUP = packagePath('test', 'fixtures', 'backup-2.json');
const [FIXTURE, REPLAY] = [BACKUP, packagePath('test', 'fixtures', 'replay-2.json')].map((path) => readFileSync(path));
const LIST = `Game               Name  Result  Lines  Level  Replay
modern-marathon-1  ---     1289      4      1     yes
modern-marathon-2  ---      718      -      -      no
`;

test.each(IS_LONG ? ['pico', 'rp2040'] : ['pico'])(
  'restore puts a backup on the %s, and backs up what was there',
  async (board) => {
    const cwd = scratchFolder();
    const on = { board, program: flashedFor(board) };
    const handheld = atTitle({ ...on, save: { mode: 'ultra', best: [4321] } });
    const { stdout } = await runAside(cwd, 'restore', BACKUP, '--port', await serve(handheld));
    expect(stdout).toContain('the settings, 2 results, 1 paused game, 2 replays');
    expect(savesOf(handheld)).toEqual(parseBackup(FIXTURE));
    expect(bestValues(parseBackup(readFileSync(/ to (.*json)/.exec(stdout)[1])))).toEqual([4321]);
    // The last game is also the record, and takes room once.
    const replayBytes = textOfBytes(savesOf(handheld).get(LAST_REPLAY_KEY));
    expect(Object.values(handheld.board.files).join('').split(replayBytes)).toHaveLength(2);
  },
);

slowTest("the simulator's saves are restored, listed, exported and backed up", async () => {
  const cwd = scratchFolder();
  const brickfall = async (...words) => (await runAside(cwd, ...words, '--simulator')).stdout;
  await brickfall('restore', BACKUP);
  writeFileSync(join(cwd, 'best.json'), 'mine');
  const [list, exported, backedUp] = await Promise.all([
    brickfall('scores'),
    brickfall('scores', '--export', 'Modern-Marathon-1', '--out', 'best.json'),
    brickfall('backup'),
  ]);
  expect(list).toContain(LIST);
  expect(exported).toContain('The earlier one is now best.json.old');
  const [name] = /brickfall-backup-\d{4}-\d\d-\d\d-\d{6}\.json/.exec(backedUp);
  const contents = ['best.json', 'best.json.old', name].map((file) => readFileSync(join(cwd, file), 'utf8'));
  expect(contents).toEqual([`${REPLAY}`, 'mine', `${FIXTURE}`.replace('"version":2', '"version":3')]);
});

slowTest('a board with the first release can be backed up, and must be flashed before a restore', async () => {
  const cwd = scratchFolder();
  const files = format1Files({ best: [4321], position: { piece: 'T', rows: [] } });
  const handheld = atTitle({ ...withOldProgram(releasedProgram('16x32'), files) });
  const port = await serve(handheld);
  await runAside(cwd, 'backup', '--port', port);
  const [name] = readdirSync(cwd).filter((file) => file.endsWith('.json'));
  expect(earned(parseBackup(readFileSync(join(cwd, name))))).toBe(earned(savesOf(handheld)));
  expect((await runAside(cwd, 'restore', BACKUP, '--port', port)).stderr).toContain('First run "npm run flash"');
  expect(handheld.board.files).toMatchObject(files);
});

test.each([
  [[[1, 'AAA=']], 'entries[0] is damaged'],
  [[[1, btoa('\xff'.repeat(16))]], 'entries[0] is damaged'],
  [[['1);reset(', 'AAAAAA==']], 'entries[0][0]: must be a whole number'],
  [new Array(300).fill(0), 'there can be 256 at most'],
])('a backup with bad entries is refused: %#', (entries, cause) => {
  const text = JSON.stringify({ format: 'brickfall-saves', version: 2, entries });
  expect(() => parseBackup(Buffer.from(text))).toThrow(cause);
});
