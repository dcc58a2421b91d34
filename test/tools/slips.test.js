// Slips that a tinkerer makes, in a copy of the project. The build must notice each, and say where.
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { notesOf } from '../../firmware/art/rtttl';
import { configWith } from '../../hardware/config';
import { profilePlay } from '../../sim/profiling';
import { copyProject } from '../support/command';
import { slowTest } from '../support/suite';
import { scratchFolder } from '../support/usb';

/** Returns what the build has said, and the place of the first change. */
function buildAfter(...changes) {
  const copy = copyProject(scratchFolder());
  const places = changes.map(([path, from, to]) => {
    const source = readFileSync(join(copy, path), 'utf8');
    writeFileSync(join(copy, path), source.replace(from, to));
    return `${path}:${source.slice(0, source.search(from)).split('\n').length}`;
  });
  const { status, stdout, stderr } = spawnSync(process.execPath, ['tools/brickfall.js', 'build'], {
    cwd: copy,
    encoding: 'utf8',
  });
  return { status, said: stdout + stderr, place: places[0] };
}

test.each([
  [
    'a method that Espruino lacks',
    ['firmware/pages/menu.ts', /pages\.indexOf/, 'pages.lastIndexOf'],
    'has no lastIndexOf',
  ],
  [
    'an undefined name that a baked module meets',
    ['firmware/core/well.ts', /$/, 'nonesuch();'],
    'nonesuch is not defined',
  ],
  ['a 17th input', ['firmware/core/types.ts', /(?<=Change,\n)/, '  Mirror,\n'], 'Mirror does not fit the 4 bits'],
])('%s fails the build at its line', (_, change, words) => {
  const { status, said, place } = buildAfter(change);
  expect([status, said]).toEqual([1, expect.stringMatching(new RegExp(`${place}: .*${words}`))]);
});

test('a ninth button asks for its pins', () => {
  expect(buildAfter(['hardware/boards.ts', /'start'\]/, "'start', 'turbo']"]).said).toContain(
    'needs one pin for each of',
  );
});

slowTest('and with them it builds', () => {
  const pins = [
    [/B10 B5'/g, "B10 A1 B5'"],
    [/D4 D22'/, "D4 D15 D22'"],
    [/D9 D15'\)/, "D9 D10 D15')"],
  ];
  const changes = [[/'start'\]/, "'start', 'turbo']"], ...pins].map((change) => ['hardware/boards.ts', ...change]);
  expect(buildAfter(...changes)).toMatchObject({ status: 0, said: expect.stringContaining('blocks of memory') });
});

test('trial games that never begin fail the build, and say where they stuck', () => {
  const stuck = 'global.brickfall=function(){return{screen:"self-test"}}';
  expect(() => profilePlay(configWith(), stuck, 1)).toThrow('stuck on the screen "self-test"');
});

slowTest('a use that keeps a record from being split is named', () => {
  const { status, said, place } = buildAfter(['firmware/main.ts', /score: game\.score/, 'game, $&']);
  expect([status, said]).toEqual([
    0,
    expect.stringMatching(new RegExp(`main.ts:\\d+: "game" is used here as a whole`)),
  ]);
  expect(said).toContain(place);
});

test('a ringtone may change its defaults among the notes', () => {
  expect(notesOf('Turn:d=4,o=5,b=120:c,b=240,e,o=6,d=8,c')).toEqual([
    [523, 500],
    [659, 250],
    [1047, 125],
  ]);
  expect(() => notesOf('Turn:d=4:c,b=fast,e')).toThrow('"b=fast" needs numbers');
});
