// Shorter ways to write what takes the most room: binary strings, and the names that are used the most.
import * as t from '@babel/types';
import { isCold, runsOf } from './heat';
import { isMarkedForJit } from './jit';
import { nameMaker } from './normalise';
import { isWritten, keyOf, transform } from './syntax';
import { variablesOf } from './variables';

const TYPED_ARRAYS = ['Uint8Array', 'Int8Array', 'Uint16Array', 'Int32Array'];
const COMMON_KEYS = 'length buffer subarray byteOffset toUint8Array createArrayBuffer'.split(' ');
/** The characters of a variable's declaration and of a use, beyond the word, and what its blocks are worth. */
const paysForVariable = (word: string, uses: number): boolean => uses * (word.length - 3) > word.length + 20;
const ESCAPE_CHARACTERS = 3.5;
/** It would gain a byte or two. */
const SHORT_STRING = 8;

export function aliasTypedArrays(program: t.Program): void {
  const declared = variablesOf(program);
  const freshName = nameMaker(program);
  for (const name of TYPED_ARRAYS.filter((type) => !declared.has(type))) {
    const uses: t.Identifier[] = [];
    let mentions = 0;
    t.traverseFast(program, (node) => {
      if (t.isNewExpression(node) && t.isIdentifier(node.callee, { name })) uses.push(node.callee);
      if (t.isIdentifier(node, { name }) || t.isStringLiteral(node, { value: name })) mentions++;
    });
    // Any other mention might replace it.
    if (!paysForVariable(name, uses.length) || mentions > uses.length) continue;
    const alias = freshName(name);
    for (const use of uses) use.name = alias;
    program.body.unshift(t.variableDeclaration('var', [t.variableDeclarator(t.identifier(alias), t.identifier(name))]));
  }
}

/** In code that play never runs, a variable stands for `undefined` and for each of the commonest keys. */
export function aliasCommonWords(program: t.Program): void {
  const freshName = nameMaker(program);
  const uses = new Map(['undefined', ...COMMON_KEYS].map((word) => [word, [] as t.Node[]]));
  t.traverse(program, (node, ancestors) => {
    const parent = ancestors.at(-1)?.node;
    if (!parent || !isCold(node) || isWritten(node, parent) || ancestors.some((up) => isMarkedForJit(up.node))) return;
    // The check must still see `clearTimeout(undefined)`.
    if (t.isCallExpression(parent) && parent.arguments[0] === node) return;
    if (t.isIdentifier(node, { name: 'undefined' }) && t.isReferenced(node, parent)) uses.get('undefined')!.push(node);
    if (t.isMemberExpression(node) && COMMON_KEYS.includes(keyOf(node)!)) uses.get(keyOf(node)!)!.push(node);
  });
  for (const [word, nodes] of [...uses].filter(([word, { length }]) => paysForVariable(word, length))) {
    const alias = t.identifier(freshName('word'));
    for (const node of nodes) {
      Object.assign(node, t.isIdentifier(node) ? alias : { property: t.cloneNode(alias), computed: true });
    }
    const value = word === 'undefined' ? null : t.stringLiteral(word);
    program.body.unshift(t.variableDeclaration('var', [t.variableDeclarator(alias, value)]));
  }
}

export function shortenColdBooleans(program: t.Program): void {
  transform(program, (node) =>
    t.isBooleanLiteral(node) && isCold(node)
      ? t.inherits(t.unaryExpression('!', t.numericLiteral(+!node.value)), node)
      : node,
  );
}

/** The pretokeniser turns `atob` of a literal back into the bytes. */
export function packStrings(program: t.Program): void {
  if (variablesOf(program).has('atob')) return;
  transform(program, (node, parent) => {
    if (!t.isStringLiteral(node) || !isCold(node) || /[\u0100-\uffff]/.test(node.value)) return node;
    if ('key' in parent && parent.key === node) return node;
    const written = node.value.length + (ESCAPE_CHARACTERS - 1) * node.value.replace(/[ -~]/g, '').length;
    const packed = btoa(node.value);
    const isShorter = `atob(${packed})`.length < written && node.value.length > SHORT_STRING;
    return isShorter ? t.inherits(t.callExpression(t.identifier('atob'), [t.stringLiteral(packed)]), node) : node;
  });
}

/** A character of a name costs as much time, on the average press, as this many bytes are worth. */
const BYTES_A_RUN = 40;
export const LETTERS = [...'abcdefghijklmnopqrstuvwxyzABCDFGHIJKLMNOPQRSTUVWXYZ_$'];

/** The names of one letter, for the globals that are mentioned or run the most. Terser would go by their order. */
export function shortestNames(program: t.Program, reserved: string[]): Map<string, string> {
  const letters = LETTERS.filter((letter) => !reserved.includes(letter));
  const ranking = [...variablesOf(program)]
    .filter(([name, { owner }]) => owner === program && !reserved.includes(name))
    .map(([name, { reads, writes }]) => ({
      name,
      worth: [...reads, ...writes].reduce((sum, { node }) => sum + 1 + BYTES_A_RUN * runsOf(node), 0),
    }))
    .sort((a, b) => b.worth - a.worth);
  return new Map(ranking.slice(0, letters.length).map(({ name }, rank) => [name, letters[rank]]));
}
