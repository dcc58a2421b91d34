// Turns the fields of a fixed global record into globals, which compiled code reaches without a search.
import * as t from '@babel/types';
import { flowOf } from './flow';
import { settledGlobals } from './fold';
import { nameMaker } from './normalise';
import { isReferencePlace, keyOf, transform } from './syntax';
import { variablesOf, type Use, type Variables } from './variables';

function plainKey({ node, parent, grandparent }: Use): string | undefined {
  if (!t.isMemberExpression(parent, { object: node }) || isReferencePlace(parent, grandparent!)) return undefined;
  const key = keyOf(parent);
  return key === undefined || key in Object.prototype ? undefined : key;
}

/** For `Object.assign(record, source);` */
function assignedFrom({ node, parent, grandparent }: Use, variables: Variables): t.Identifier | undefined {
  if (!t.isCallExpression(parent) || !t.isExpressionStatement(grandparent) || variables.has('Object')) return undefined;
  const [target, source, ...rest] = parent.arguments;
  return t.matchesPattern(parent.callee, 'Object.assign') && target === node && !rest.length && t.isIdentifier(source)
    ? source
    : undefined;
}

/** Spells each `Object.assign` out, if every source is sure to be a plain record with all of these keys. */
function spellOutAssigns(program: t.Program, uses: Use[], keys: string[], variables: Variables): boolean {
  const statements = uses.map(({ grandparent }) => grandparent as t.ExpressionStatement);
  const reads: t.MemberExpression[] = [];
  uses.forEach((use, at) => {
    const source = assignedFrom(use, variables)!;
    const field = (record: t.Identifier, key: string) =>
      t.memberExpression(t.cloneNode(record), t.stringLiteral(key), true);
    const copies = keys.map((key) =>
      t.assignmentExpression('=', field(use.node, key), reads[reads.push(field(source, key)) - 1]),
    );
    statements[at].expression = t.logicalExpression('&&', t.cloneNode(source), t.sequenceExpression(copies));
  });
  const flow = uses.length ? flowOf(program, variables) : undefined;
  if (reads.every((read) => flow!.recordsBehind(read))) return true;
  uses.forEach(({ parent }, at) => (statements[at].expression = parent as t.Expression));
  return false;
}

/** Only a record that begins empty, and is used for nothing but its fields. */
export function splitRecords(program: t.Program): void {
  const freshName = nameMaker(program);
  for (const [record, value] of settledGlobals(program, variablesOf(program))) {
    if (!t.isObjectExpression(value) || value.properties.length) continue;
    const variables = variablesOf(program);
    const { reads } = variables.get(record)!;
    const keys = [...new Set(reads.flatMap((use) => plainKey(use) ?? []))];
    const others = reads.filter((use) => plainKey(use) === undefined);
    if (!keys.length || !others.every((use) => assignedFrom(use, variables))) continue;
    if (!spellOutAssigns(program, others, keys, variables)) continue;

    const names = new Map(keys.map((key) => [key, freshName(record)]));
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
