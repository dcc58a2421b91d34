// Follows "A layout" in docs/hacking.md, in a copy of the project.
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { MODE_COUNT } from '../../firmware/core';
import { FIRST_PAUSED_KEY, FIRST_TABLE_KEY, tableKey } from '../../firmware/formats/keys';
import { configWith } from '../../hardware/config';
import { LAYOUTS } from '../../hardware/layouts';
import { wiringPrelude } from '../../hardware/prelude';
import { fullestScreen, layoutFault } from '../../hardware/widgets';
import { packagePath } from '../../tools/paths';
import { copyProject } from '../support/command';
import { assembled, atTitle, region, rigOf, start, taps, TITLE_MS } from '../support/handheld';
import { reads } from '../support/reading';
import { savesOf } from '../support/saves';
import { slowTest } from '../support/suite';
import { scratchFolder } from '../support/usb';

const [, LAYOUT_ROW] = /```ts\n([^`]*)```/.exec(readFileSync(packagePath('docs', 'hacking.md'), 'utf8'));
const MODE_ROW = "{ name: 'DASH', goal: { lines: 4 }, result: 'time', limitMs: 60_000 },";
const at = (x, y, width, height) => ({ x, y, width, height });
const [[NAME, LAYOUT]] = Object.entries(new Function('at', `return {${LAYOUT_ROW}}`)(at));

function buildWith(modeRow, layoutRow) {
  const copy = copyProject(scratchFolder());
  const addRow = (path, end, row) =>
    writeFileSync(join(copy, path), readFileSync(join(copy, path), 'utf8').replace(end, `${row}$&`));
  addRow('firmware/core/modes.ts', /^];/m, modeRow);
  addRow('hardware/layouts.ts', /^} satisfies/m, layoutRow);
  const { stderr, status } = spawnSync(process.execPath, ['tools/brickfall.js', 'build', '--layout', NAME], {
    cwd: copy,
    encoding: 'utf8',
  });
  return status ? stderr : readFileSync(join(copy, 'dist', 'pico.js'), 'latin1');
}

slowTest("the manual's layout and a new mode build, play, and keep their own results", () => {
  const program = buildWith(MODE_ROW, LAYOUT_ROW);
  LAYOUTS[NAME] = LAYOUT;
  onTestFinished(() => void delete LAYOUTS[NAME]);
  const config = configWith({ layout: NAME });
  const rows = [...new Array(4).fill('#########@'), '#........#'];
  const save = { layout: NAME, ghost: false, mode: MODE_COUNT, position: { piece: 'I', turns: 1, rows, remaining: 4 } };

  const handheld = atTitle({ config, program, save });
  start(handheld);
  const inPlay = handheld.picture();
  expect(region(handheld, 5, 19, 16, 24)).toEqual([
    '###########',
    '###########',
    '###########',
    '###########',
    '##........#',
  ]);
  expect(region(handheld, 0, 7, 4, 13).join('')).toBe('##..##..........##..##..');
  handheld.run(200);
  handheld.tap('drop', 35, 1500);
  handheld.powerCycle();
  handheld.run(1000);
  expect([...savesOf(handheld).keys()].filter((key) => key >= FIRST_TABLE_KEY && key < FIRST_PAUSED_KEY)).toEqual([
    tableKey(0, MODE_COUNT),
  ]);
  handheld.tap('a');
  expect(reads(handheld, 9, 'DASH', 0)).toBe(true);
  taps(handheld, 'drop drop a');
  expect(reads(handheld, 9, '0:00.')).toBe(true);

  const others = [
    { wiring: { module: 'parola', strips: 'serpentine' } },
    { wiring: { module: 'generic', chain: 'bottom-up', firstStrip: 'right' } },
    { wiring: { module: 'generic', strips: 'serpentine' }, ...rigOf('pico') },
  ];
  for (const { wiring, on } of others.filter(({ missing }) => !missing)) {
    const other = configWith({ ...wiring, layout: NAME });
    const rewired = assembled({
      ...on,
      config: other,
      save,
      program: program.replace(wiringPrelude(config), wiringPrelude(other)),
    });
    rewired.run(TITLE_MS);
    start(rewired);
    expect(rewired.picture()).toBe(inPlay);
  }
});

test('a mode that cannot work fails the build', () => {
  expect(buildWith("{ name: 'DASH', result: 'time' },", LAYOUT_ROW)).toMatch(
    /firmware\/core\/modes.ts:\d+: the mode DASH is won by time, so it needs a goal/,
  );
});

slowTest('and so does a layout', () => {
  expect(buildWith('', LAYOUT_ROW.replace('score: at(0, 0', 'score: at(0, 9'))).toContain(
    'in the layout 16x24, score overlaps the well',
  );
});

test.each([
  [{ width: 24 }, 'the display must be 8 or 16 wide'],
  [{ well: at(0, 0, 14, 16) }, 'the well must be 6 to 12 wide'],
  [{ well: at(6, 9, 10, 16) }, 'well must lie on whole LEDs of the display'],
  [{ widgets: { next: at(0, 0, 4, 3) } }, 'next must be 4 wide and 2, 6 or 10 high'],
  [{ widgets: { hold: at(6, 6, 4, 2) } }, 'hold overlaps the well or its entry rows'],
  [{ widgets: { hold: at(0, 0, 4, 2), progress: at(0, 1, 16, 1) } }, 'hold overlaps progress'],
  [{ widgets: { banner: at(0, 0, 16, 5), progress: at(0, 4, 16, 1) } }, 'banner would hide progress'],
  [{ widgets: { clock: at(0, 0, 4, 2) } }, 'clock is none of the widgets'],
])('a layout with %j is refused', (change, fault) => {
  expect(layoutFault({ ...LAYOUT, ...change })).toContain(fault);
});

test('the power ceiling follows from the rectangles', () => {
  expect(fullestScreen(LAYOUT)).toBe(10 * 18 + 56 + 8 + 18);
});
