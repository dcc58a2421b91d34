import { describe, expect, test } from 'vitest';
import { checkProgram, SIZE_BUDGET_BYTES } from '../../tools/build/check';
import { optimise } from '../../tools/build/optimise';
import { programFor } from '../support/handheld';

describe('the check of the final file', () => {
  test.each([
    ['let a = 1', 'not ES5'],
    ['var f = () => 1', 'not ES5'],
    ['f(); function f() {}', 'a function (f) used before its declaration'],
    ['function g() { f() } g(); function f() {}', 'a function (f) used before its declaration'],
    ['exports.f = f; function f() {}', 'a function (f) used before its declaration'],
    [
      'var B = (function (s) { __extends(B, s); function B() {} return B })(A)',
      'a function (B) used before its declaration',
    ],
    ['function g() { return function () { f() }; function f() {} }', 'a function (f) used before its declaration'],
    ['function f() { s = 1; return; var s }', 'a var (s) used where its declaration may not have run'],
    ['function f(c) { if (c) { var s = 1 } s = 2 }', 'a var (s) used where'],
    ['function f(c) { if (c) var s = 1; else s = 2 }', 'a var (s) used where'],
    ['function f() { function g() { s++ } return g; var s }', 'a var (s) used where'],
    ['out: for (;;) break out', 'a label'],
    ['switch (a) { default: break; case 1: }', 'a case after default'],
    ['a[x, y]', 'a comma in an index'],
    ['var of = 1', 'a variable named "of"'],
    ['a.length = 0', 'an assignment to length'],
    ['a.length--', 'an assignment to length'],
    ['a[-1]', 'a negative index'],
    ['var s = 0; function g() { s++ } function f() { g() } s += f()', '"s += f()" where f changes s'],
    ['var s = 0, o = { f: function () { s = 1 } }; t = s + o.f()', '"s + f()" where f changes s'],
    ['Array.prototype.slice.call(a)', 'Array.prototype.slice'],
    ['a.sort()', 'sort'],
    ['a.copyWithin(0, 1)', 'copyWithin'],
    ...['Math.imul', 'Math.trunc', 'Object.freeze', 'Array.from'].map((name) => [`${name}(a)`, name]),
    ['new Map()', 'Map'],
    ['new Set()', 'Set'],
    ['clearTimeout(undefined)', 'clearTimeout(undefined)'],
    ['clearTimeout(void 0)', 'clearTimeout(undefined)'],
    ['function f(){g();return}', 'a bare return that ends a function'],
    ['SPI1.write.bind(SPI1, a)', 'arguments bound to a method'],
  ])('refuses %s and names it', (code, construct) => {
    expect(() => checkProgram(code)).toThrow(construct);
  });

  test('refuses a file over the size budget', () => {
    expect(() => checkProgram(';'.repeat(SIZE_BUDGET_BYTES + 1))).toThrow('over the size budget');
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

describe('the optimiser', () => {
  test.each([
    'var n = 1; function bump(by) { n += 10; log(by) } function run() { bump(n) } log(run); run()',
    'var n = 1; function twice(x) { return x + x } function run() { log(twice(n++), n) } log(run); run()',
    'var n = 1; function next() { return n++ } function flip(a, b) { return b - a } function run() { log(flip(next(), next())) } log(run); run()',
    'var x = 5; function get() { return x++ } function run() { var x = 1; log(get(), x) } log(run); run()',
    'function early(x) { if (x) return; log("late") } function run(x) { early(x); log("after") } run(1); run(0)',
    'function fresh(i) { var a; log(a); a = i } function run() { for (var i = 0; i < 2; i++) fresh(i) } log(run); run()',
    'function down(x) { x--; log(x) } function run(x) { down(x); log(x) } run(3); run(4)',
    'var A = 2, B = A * 3, OFF = false; function run(x) { if (OFF && x) log(0); else log(x - -B, "" + A + 0, 1 / 3) } run(1); run(2)',
    'var cells = [0]; function count() { log(++cells[0]) } count(); count()',
  ])('keeps the meaning of %s', async (source) => {
    const logOf = (code) => {
      const lines = [];
      new Function('log', code)((...values) => lines.push(values.filter((value) => typeof value !== 'function')));
      return lines;
    };
    const code = await optimise(source, []);
    checkProgram(code);
    expect(logOf(code)).toEqual(logOf(source));
  });

  test('says when a hot path names a function that is gone', async () => {
    await expect(optimise('function here() {}', [['here', 'gone']])).rejects.toThrow('names gone');
  });
});

test('the built file is plain ASCII', () => {
  expect(programFor()).toMatch(/^[ -~]+$/);
});
