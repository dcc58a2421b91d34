// What builds must run: the check of code for the board, the simulator, and the real Espruino must agree.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { GLOBALS, MEMBERS, STATICS } from '../../hardware/espruino-built-ins';
import { misusesIn } from '../../tools/build/built-ins';
import { toEs5 } from '../../tools/build/compile';
import { optimise } from '../../tools/build/optimise';
import { assembled, BACK_ENDS, SHORT_RIG } from '../support/handheld';
import { heatOf } from '../support/programs';
import { scratchFolder } from '../support/usb';

const REFUSED = {
  '[1, 2].at(-1)': 'Array has no at',
  '[1].flatMap((x) => [x])': 'Array has no flatMap',
  '[1].entries()': 'Array has no entries',
  "[1]['lastIndexOf'](1)": 'Array has no lastIndexOf',
  'new Uint8Array(1).copyWithin(0, 0)': 'TypedArray has no copyWithin',
  "'a'.trimEnd()": 'String has no trimEnd',
  'Number.isInteger(1)': 'no Number.isInteger',
  'Math.hypot(3, 4)': 'no Math.hypot',
  '{ const { trunc } = Math; trunc(1); }': 'no Math.trunc',
  'Array.from([1])': 'no Array.from',
  'Object.freeze({})': 'no Object.freeze',
  'new Map()': 'no Map',
};
const ONLY_REFUSED = {
  'function* numbers() { yield 1; }': 'no generators',
  'declare const some: Iterable<number>; for (const n of some) n;': 'can be looped over',
  'async function later() {}': 'no async',
  '[2, 1].sort()': 'not stable',
  '[1].length = 0': 'length',
  '[1].length++': 'length',
  'Array.prototype.slice.call([1])': 'prototype',
};
const WORKING = {
  'const body = [1, 2]; log([...body, 3].join() + Math.max(...body, 0) + [0, ...new Uint8Array(1)].length)': '1,2,322',
  'const snake = { length: 1, sort: () => 5, at: () => 1 }; snake.length++; log(snake.length + snake.sort() + snake.at())':
    '8',
  "const { a, ...rest } = { a: 1, b: 2, ...{ c: 3 } }; log(`${a}${Object.keys(rest).join('')}`)": '1bc',
  'class A { n() { return 1; } } class B extends A { n() { return super.n() + 1; } } log(new B().n())': '2',
  "let sum = ''; for (const x of new Uint8Array([1, 2])) sum += x; log(sum)": '12',
  'log([Math.round(-2.5 * global.one), Math.round(2.5 * global.one)].join())': '-3,3',
};

function faultsOf(lines) {
  const path = join(scratchFolder(), 'snippets.ts');
  const blocks = lines.map((line) => `namespace N { ${line} }`);
  writeFileSync(
    path,
    [...blocks, 'declare const log: (value: unknown) => void, global: { one: number }; export {};'].join('\n'),
  );
  const program = ts.createProgram([path], { lib: ['lib.es2023.d.ts'], types: [], target: ts.ScriptTarget.ES2023 });
  const file = program.getSourceFile(path);
  const faults = lines.map(() => '');
  for (const { node, fault } of misusesIn(program, file))
    faults[file.getLineAndCharacterOfPosition(node.getStart()).line] += fault;
  return faults;
}

test('the check names the line of what Espruino lacks, and passes what it has', () => {
  const refused = { ...REFUSED, ...ONLY_REFUSED };
  expect(faultsOf([...Object.keys(refused), ...Object.keys(WORKING)])).toEqual([
    ...Object.values(refused).map((words) => expect.stringContaining(words)),
    ...Object.keys(WORKING).map(() => ''),
  ]);
});

describe.each(BACK_ENDS)('on $name', ({ on, missing }) => {
  function outputOf(code) {
    const program = `var log=function(v){print("="+v)};global.one=1;try{${code}\n}catch(e){print("=threw")}`;
    const handheld = assembled({ ...on, program, usb: true, mayThrow: true });
    handheld.run(3000, () => /=.*\n/.test(handheld.board.output));
    return /^[^=]*=(.*)/m.exec(handheld.board.output)?.[1];
  }

  test.skipIf(missing).each(Object.keys(REFUSED).filter((code) => !code.includes("]['")))('%s throws', (code) => {
    expect(outputOf(toEs5({ code, maps: [] }).code)).toBe('threw');
  });

  test.skipIf(missing).each(Object.entries(WORKING))('%s works', (code, value) => {
    const tuning = {
      measure: heatOf(() => 1),
      jitCharacters: 0,
      mergedCharacters: { outsidePlay: 0, inPlay: 0 },
      given: ['log'],
    };
    expect(outputOf(optimise(toEs5({ code, maps: [] }).code, tuning).code)).toBe(value);
  });
});

test.skipIf(SHORT_RIG.missing)('the lists are what the real Espruino has of ES2023', () => {
  const { board } = assembled({ ...SHORT_RIG.on, program: undefined, usb: true });
  const SAMPLES = {
    Array: '[]',
    TypedArray: 'new Uint8Array(1)',
    String: '"a"',
    Number: '1',
    Boolean: 'true',
    Object: '{}',
    Function: 'function(){}',
    RegExp: '/a/',
    Promise: 'Promise.resolve()',
    ArrayBuffer: 'new ArrayBuffer(1)',
    DataView: 'new DataView(new ArrayBuffer(1))',
    Date: 'new Date()',
    Error: '(function(){try{throw new Error("a")}catch(e){return e}})()',
  };
  const namesOf = (owner) =>
    Object.getOwnPropertyNames(owner).filter((name) =>
      /^(?!constructor|prototype|name$|caller|arguments)[a-z]\w*$/i.test(name),
    );
  const present = (value, names) =>
    [...new Set(names)].filter((name) => board.evaluate(`(${value}).${name}!==undefined`)).sort();
  for (const [kind, names] of Object.entries(MEMBERS)) {
    const type = kind === 'TypedArray' ? Object.getPrototypeOf(Uint8Array) : globalThis[kind];
    expect(present(SAMPLES[kind], [...names, ...namesOf(type.prototype)]), kind).toEqual(names.toSorted());
  }
  for (const [kind, names] of Object.entries(STATICS)) {
    const candidates = namesOf(globalThis[kind]).filter((name) => name !== 'length');
    expect(present(kind, [...names, ...candidates]), kind).toEqual(names.toSorted());
  }
  const others = ['Map', 'Set', 'WeakMap', 'Symbol', 'Proxy', 'Reflect', 'BigInt', 'RangeError', 'encodeURI'];
  expect([...GLOBALS, ...others].filter((name) => board.evaluate(`typeof ${name}`) !== 'undefined')).toEqual(GLOBALS);
});
