// Turns the fields of a fixed global record into globals, which compiled code reaches without a search.
import * as t from '@babel/types';
import { settledGlobals } from './fold';
import { nameMaker } from './normalise';
import { isReferencePlace, keyOf, transform } from './syntax';
import { variablesOf, type Use } from './variables';

function plainKey({ node, parent, grandparent }: Use): string | undefined {
  if (!t.isMemberExpression(parent, { object: node }) || isReferencePlace(parent, grandparent!)) return undefined;
  const key = keyOf(parent);
  return key === undefined || key in Object.prototype ? undefined : key;
}

/** Only a record that begins empty, and is used for nothing but its fields. */
export function splitRecords(program: t.Program): void {
  const freshName = nameMaker(program);
  for (const [record, value] of settledGlobals(program, variablesOf(program))) {
    if (!t.isObjectExpression(value) || value.properties.length) continue;
    const uses = variablesOf(program).get(record)!.reads.map(plainKey);
    if (!uses.length || uses.includes(undefined)) continue;

    const names = new Map([...new Set(uses)].map((key) => [key, freshName(record)]));
    transform(program, (node) =>
      t.isMemberExpression(node) && t.isIdentifier(node.object, { name: record })
        ? { ...t.identifier(names.get(keyOf(node)!)!), extra: node.extra, loc: node.loc }
        : node,
    );
    const at = program.body.findIndex((one) => t.isVariableDeclaration(one) && one.declarations[0].init === value);
    const { loc } = (program.body[at] as t.VariableDeclaration).declarations[0].id;
    const declare = (name: string) =>
      t.variableDeclaration('var', [t.variableDeclarator({ ...t.identifier(name), loc })]);
    program.body.splice(at, 1, ...[...names.values()].map(declare));
  }
}
