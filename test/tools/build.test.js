import { Linter } from 'eslint';
import { describe, expect, test } from 'vitest';
import { configWith } from '../../hardware/config';
import { wiringPrelude } from '../../hardware/prelude';
import { untokenise } from '../../sim/espruino/tokens';
import { optimise } from '../../tools/build/optimise';
import { checkSize } from '../../tools/build/firmware';
import { tokeniseForBoard } from '../../tools/build/for-board';
import { assembled, BACK_ENDS, bundled, flashedFor, programFor, TITLE_MS } from '../support/handheld';
import { slowTest } from '../support/suite';
import { heatOf, logOf } from '../support/programs';

const checkProgram = (code) =>
  optimise(code, { measure: heatOf(() => 1), jitCharacters: 0, mergedCharacters: { outsidePlay: 0, inPlay: 0 } });

describe('the check', () => {
  test.each([
    [
      `function f() { "jit"; var ${[...Array(128).keys()].map((at) => `v${at}`)} }`,
      'a "jit" function that is too large',
    ],
    ['out: for (;;) break out', 'the label out'],
    ['switch (a) { default: break; case 1: }', 'a case after default'],
    ['a[x, y]', 'a comma in an index'],
    ['a[-1]', 'a negative index'],
    ...[
      ['while (a) break', 'break'],
      ['return new Thing()', 'new'],
      ['return 2147483648', 'a number from 2^31 up'],
      ['return arguments.length', 'arguments'],
      ['return function () {}', 'a nested function'],
      ['return Math.abs(a)', 'a member of the built-in Math'],
    ].map(([body, form]) => [`function f(a) { "jit"; ${body} }`, `${form} in a "jit" function`]),
    ['var f = a ? function () { "jit" } : 0', 'a "jit" function in a place that Espruino may step over'],
    ['clearTimeout(undefined)', 'clearTimeout(undefined)'],
    ['clearTimeout(void 0)', 'clearTimeout(undefined)'],
    ['SPI1.write.bind(SPI1, a)', 'arguments bound to a method'],
  ])('refuses %s and names it', (code, construct) => {
    expect(() => checkProgram(code)).toThrow(construct);
  });

  test.each([
    ['pico', 126],
    ['wifi', 62],
    ['rp2040', 182],
  ])('takes what the %s holds, and no more', (board, kilobytes) => {
    expect(() => checkSize(board, ';'.repeat(kilobytes * 1024))).not.toThrow();
    expect(() => checkSize(board, ';'.repeat(kilobytes * 1024 + 1))).toThrow(`holds ${kilobytes * 1024}`);
  });

  test.each([
    'function g() { f() } function f() {} g()',
    'function f(c) { for (var i = 0; i < 2; i++) c += i; if (c) { var s = 1; return s } }',
    'var s = 0; function f() { return 1 } s += f()',
    '[].slice.call(a); a.of = 1; clearTimeout(); switch (a) { case 1: default: }',
  ])('accepts %s', (code) => {
    expect(() => checkProgram(code)).not.toThrow();
  });
});

test('the built file is ES5, in plain ASCII', () => {
  expect(new Linter().verify(programFor(), { languageOptions: { ecmaVersion: 5, sourceType: 'script' } })).toEqual([]);
  expect(programFor()).toMatch(/^[ -~]+$/);
});

test('the prelude takes nothing but the name of a pin for one', () => {
  expect(() => wiringPrelude(configWith({ pins: { cs: 'B1;reset()' } }))).toThrow(
    '"B1;reset()" is not the name of a pin',
  );
});

describe('on the board', () => {
  slowTest('only the STM32 boards have compiled functions, and not before 2v28', () => {
    const forms = [
      tokeniseForBoard(programFor(), '2v28'),
      tokeniseForBoard(programFor(), '2v27'),
      programFor('rp2040'),
    ];
    expect(forms.map((form) => untokenise(form).includes('"jit"'))).toEqual([true, false, false]);
  });

  test('the tokens mean what the text did', () => {
    const source =
      'var a = 5; log(a - -2, a + +"1", - -a, a - - - a * 2, a - --a, [-128, -0, -32768], 1 .toFixed(), -300, 70000, -70000, 0.5, "\\xff\\0", typeof a)';
    expect(logOf(untokenise(tokeniseForBoard(source, '2v29')))).toEqual(logOf(source));
  });
});

describe.each(BACK_ENDS)('on $name', ({ on, missing }) => {
  test.skipIf(missing)('the built firmware shows what the unbuilt does', async () => {
    const save = {
      // The two do not run equally fast, so a ghost that blinks quickly would differ.
      ghost: 'dots',
      position: { piece: 'I', turns: 1, lines: 8, rows: [...new Array(4).fill('#########@'), '.#########'] },
    };
    const visit = (handheld) => {
      handheld.run(TITLE_MS);
      handheld.tap('start', 35, 250);
      handheld.tap('drop', 35, 180);
      const moves = 'a left left drop right b right hold drop down'.split(' ');
      return [
        ...moves.map(
          (button) => (handheld.tap(button, 25, ['drop', 'hold'].includes(button) ? 30 : 15), handheld.picture()),
        ),
        handheld.status().score,
      ];
    };
    const flashed = assembled({ ...on, save, program: flashedFor(on.board) });
    expect(visit(flashed)).toEqual(visit(assembled({ ...(await bundled({ board: on.board })), save })));
    expect(flashed.board.output).not.toContain('JIT');
  });
});
