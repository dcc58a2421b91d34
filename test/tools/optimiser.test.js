import { describe, expect, test } from 'vitest';
import { checkProgram } from '../../tools/build/check';
import { optimise } from '../../tools/build/optimise';
import { withOrigins } from '../../tools/build/origins';
import { toEs5 } from '../../tools/build/compile';
import { generator, logOf, randomProgram } from '../support/programs';
import { IS_LONG } from '../support/suite';

const allHot = { heat: () => 1, jitCharacters: 0 };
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
      const heat = [() => 99, () => 0, () => below(4)][seed % 3];
      const code = await optimised(source, { heat, jitCharacters: seed % 2 ? 0 : 500 });
      expect(logOf(code), `seed ${seed}`).toEqual(logOf(source));
      lines += logOf(source).length;
    }
    expect(lines).toBeGreaterThan(500);
  });

  test('packs binary strings and names the typed arrays once, unless the program has its own', async () => {
    const cold = { heat: () => 0, jitCharacters: 0 };
    const source = `log("${'\\xff\\0'.repeat(9)}", ${'new Uint8Array(1).length + '.repeat(8)}0)`;
    const [plain, own] = [source, `function atob() {} log(atob); var Uint8Array = Array; ${source}`];
    expect(await optimised(plain, cold)).toMatch(/^(?!.*Uint8Array.*Uint8Array).*atob\(/);
    for (const each of [plain, own]) expect(logOf(await optimised(each, cold)).at(-1)).toEqual(logOf(source)[0]);
  });

  test('deletes the globals that only the first run needs, and no others', async () => {
    const code = await optimised(`var early = log(1), shared = log(2);
      function atBoot() { log(early, shared); return function () { return shared } } log(atBoot(), atBoot())`);
    const deleted = [];
    const global = new Proxy({}, { deleteProperty: (_, name) => deleted.push(name) });
    new Function('log', 'global', code)(() => {}, global);
    const nameOf = (value) => new RegExp(`([\\w$]+)=log\\(${value}\\)`).exec(code)[1];
    expect([1, 2].map((value) => deleted.includes(nameOf(value)))).toEqual([true, false]);
  });

  test('makes globals of the fields of a record that is always the same one', async () => {
    const code = await optimised(`var game = {}; function add(to, n) { to.score += n }
      game.score = 1; add(game, 2); log(game.score)`);
    expect([logOf(code), /score|function \w/.test(code)]).toEqual([[[3]], false]);
  });

  test.each([
    ['with (a) b', 'with'],
    ['eval("a")', 'eval'],
    ['if (a) { function f() {} }', 'a function (f) declared in a block'],
    ['function f(undefined) {}', 'a variable named "undefined"'],
    ['try { a() } catch (e) { var e = 1 }', 'a var (e) with the name of a caught error'],
  ])('refuses %s', (source, construct) => expect(optimised(source)).rejects.toThrow(construct));

  test('names the file and line of what is refused, after every step', async () => {
    const es5 = toEs5({ code: 'const lone = () => {\n  "jit";\n  return typeof a;\n};\nlog(lone);', maps: [] });
    const { code, maps } = await optimise(es5.code, allHot);
    await expect(withOrigins({ code, maps: [...maps, ...es5.maps] }, () => checkProgram(code))).rejects.toThrow(
      'module.ts:3: typeof in a "jit" function',
    );
  });
});
