// Shorter ways to write what takes the most room: binary strings, and the names that are used the most.
import * as t from '@babel/types';
import { isCold, runsOf } from './heat';
import { nameMaker } from './normalise';
import { transform } from './syntax';
import { variablesOf } from './variables';

const TYPED_ARRAYS = ['Uint8Array', 'Uint16Array', 'Int32Array'];
/** Fewer uses do not pay for the variable. */
const LEAST_USES = 8;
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
    if (uses.length < LEAST_USES || mentions > uses.length) continue;
    const alias = freshName(name);
    for (const use of uses) use.name = alias;
    program.body.unshift(t.variableDeclaration('var', [t.variableDeclarator(t.identifier(alias), t.identifier(name))]));
  }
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
    .filter(([, { owner }]) => owner === program)
    .map(([name, { reads, writes }]) => ({
      name,
      worth: [...reads, ...writes].reduce((sum, { node }) => sum + 1 + BYTES_A_RUN * runsOf(node), 0),
    }))
    .sort((a, b) => b.worth - a.worth);
  return new Map(ranking.slice(0, letters.length).map(({ name }, rank) => [name, letters[rank]]));
}
