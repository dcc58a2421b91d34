import { describe, expect, test } from 'vitest';
import { optimise } from '../../tools/build/optimise';
import { withOrigins } from '../../tools/build/origins';
import { toEs5 } from '../../tools/build/compile';
import { tokeniseForBoard } from '../../tools/build/for-board';
import { assembled, SHORT_RIG } from '../support/handheld';
import { generator, heatOf, logOf, randomProgram } from '../support/programs';
import { IS_LONG } from '../support/suite';

const allHot = { measure: heatOf(() => 1), jitCharacters: 0, mergedCharacters: { outsidePlay: 2400, inPlay: 800 } };
const optimised = async (source, tuning = allHot) => (await optimise(source, tuning)).code;

describe('the optimiser', () => {
  test.each([
    ['var SEEN = new Uint8Array(7); function bump(at) { return ++SEEN[at] } log(bump(1), bump(1))', [1, 2]],
    [
      'var n = 2, a = [0, 0, 0]; function put(v) { a[--n] = v } function run() { put(n); log(a.join()) } run()',
      ['0,2,0'],
    ],
    ['function Tally() { this.sum = 0 } function make() { return new Tally() } log(make().sum)', [0]],
    ['function tell(n) { log(JSON.stringify({ rowsSent: n })) } tell(2)', ['{"rowsSent":2}']],
    ['var got = 0; function read() { got = [][0]; if (got === 0) log("zero"); else log("other") } read()', ['other']],
    ['function next(n) { return more(n); function more(x) { return x + 1 } } log(next(1))', [2]],
    ['var N = 0; function show() { log(1 / N, 0 / N, -N) } show()', [Infinity, NaN, -0]],
    ['function show() { log(K) } show(); var K = 1', [undefined]],
    ['var n = 1; function twice(x) { return x + x } function run() { log(twice(n++), n) } run()', [2, 2]],
    ['var x = 5; function get() { return x++ } function run() { var x = 1; log(get(), x) } run()', [5, 1]],
    [
      'function last(i) { var a; s += a; a = i } var s = ""; function run() { for (var i = 0; i < 2; i++) last(i) } run(); log(s)',
      ['undefinedundefined'],
    ],
    ['function down(x) { x-- } function run(x) { down(x); log(x) } run(3)', [3]],
    ['var o = { v: 1, get: function () { return this === o } }, ON = true; log((ON && o.get)())', [false]],
    ['var o = { valueOf: function () { return this.rows }, rows: 4 }; log(o + 1)', [5]],
    [
      'var one = {}; function show() { log(one.x) } var from = { y: 1 }; one.x = 2; Object.assign(one, from); show()',
      [2],
    ],
    ['function run() { if (false) { var x = 1 } x = 2; return x } var x = 7; log(run(), x)', [2, 7]],
    ['function use(f) { log(f(), f()) } function run() { use(function () { return 3 }) } run()', [3, 3]],
    ['function same(x) { return x } var n = 1; function run() { log(same(n++) + same(n), n) } run()', [3, 2]],
    ['function run(a, b) { if (a) { if (b) log(1) } else { if (b) log(2) } } run(1, 0); run(0, 1)', [2]],
  ])('keeps the meaning of %s', async (source, values) => {
    expect(logOf(await optimised(source))).toEqual([values]);
  });

  test('keeps the meaning of generated programs, however hot their parts', async () => {
    let lines = 0;
    for (let seed = 1; seed <= Number(process.env.PROGRAMS ?? (IS_LONG ? 600 : 50)); seed++) {
      const [source, below] = [randomProgram(seed), generator(seed)];
      const heat = [() => 99, () => 0, () => [0, 0.005, 1, 3][below(4)]][seed % 3];
      const code = await optimised(source, {
        measure: heatOf(heat),
        jitCharacters: seed % 2 ? 0 : 500,
        mergedCharacters: { outsidePlay: 800 * (seed % 3), inPlay: 400 * (seed % 3) },
      });
      expect(logOf(code), `seed ${seed}`).toEqual(logOf(source));
      lines += logOf(source).length;
    }
    expect(lines).toBeGreaterThan(500);
  });

  test('makes globals of the fields of a record that is always the same one', async () => {
    const code = await optimised(`var game = {}; function add(to, n) { to.score += n }
      game.score = 1; add(game, 2); log(game.score)`);
    expect([logOf(code), /score|function \w/.test(code)]).toEqual([[[3]], false]);
  });

  test('and of those of the records within it, through the function that makes it', async () => {
    const code = await optimised(`function newView(game) { return { game: game, isLit: 0 } }
      function newPlaySession(game) { return { game: game, view: newView(game) } }
      function light(by, view) { var game = view.game; view.isLit = game.score + by }
      var game = { score: 1 }, hand = newPlaySession(game); light(2, hand.view); log(hand.view.isLit)`);
    expect([logOf(code), /score|isLit|view/.test(code)]).toEqual([[[3]], false]);
  });

  test("keeps a function's variables out of one that makes a closure, which would keep them alive", async () => {
    const source = `function total() { var table = new Uint8Array(99); return table.length }
      function open() { var size = total(); return function () { return size } }
      var all = [open, open]; log(all[0]()())`;
    const code = await optimised(source, { ...allHot, measure: heatOf(() => 0) });
    expect([logOf(code), /Uint8Array[^}]*function/.test(code)]).toEqual([[[99]], false]);
  });

  test.each([
    ['with (a) b', 'with'],
    ['eval("a")', 'eval'],
    ['if (a) { function f() {} }', 'a function (f) declared in a block'],
    ['function f(undefined) {}', 'a variable named "undefined"'],
    ['var a$_$0 = 1;', 'a name with $_$ in it'],
    ['try { a() } catch (e) { var e = 1 }', 'a var (e) with the name of a caught error'],
  ])('refuses %s', (source, construct) => expect(optimised(source)).rejects.toThrow(construct));

  test('names the file, the line and the cure of what is refused', () => {
    const es5 = toEs5({ code: 'const lone = () => {\n  "jit";\n  return typeof a;\n};\nlog(lone);', maps: [] });
    expect(() => withOrigins(es5, () => optimise(es5.code, allHot))).toThrow(
      'module.ts:3: typeof in a "jit" function: take the mark off',
    );
  });
});

describe.skipIf(SHORT_RIG.missing)(`on ${SHORT_RIG.name}`, () => {
  test.each([
    [
      'a callback',
      'var n=1; function grow(){n=10} function run(l){log(n+l.map(grow).length)} global.go=run; global.go([0])',
      2,
    ],
    [
      'a method',
      'var o={s:1}, t={}; t.f=function(){o.s=5;return 1}; function run(){o.s+=t.f();log(o.s)} global.go=run; global.go()',
      2,
    ],
    ['an element', 'var a=[1,2], i=1; function run(){a[i]+=--a[1];log(a[1])} global.go=run; global.go()', 3],
    [
      'an undefined field of a new object',
      'function make(){return {a:undefined,in:{b:undefined}}} function run(){log(""+make().a+make().in.b+({c:undefined}).c)} global.make=make; global.go=run; global.go()',
      'undefined'.repeat(3),
    ],
    [
      'a let after a return',
      'let s=7; function f(c){ function g(){s=1} if(c) return; let s; g(); } function k(c){ if(c){var u=1} u=2; log(s+u) } f(0); k(0); k(0)',
      9,
    ],
  ])('%s gives what Node does', async (_, source, value) => {
    const { code } = toEs5({ code: source, maps: [] });
    const tuning = { ...allHot, jitCharacters: SHORT_RIG.on.board === 'pico' ? 999 : 0, given: ['log'] };
    const program = `function log(v){print("<"+v+">")}${await optimised(code, tuning)}`;
    const handheld = assembled({ ...SHORT_RIG.on, usb: true, program: tokeniseForBoard(program, '2v29') });
    handheld.run(3000, () => handheld.board.output.includes('>\r'));
    expect(handheld.board.output).toContain(`<${value}>`);
  });
});
