// Turns the fields of a fixed global record into globals, which are reached with one search, and not two.
import * as t from '@babel/types';
import { settledGlobals } from './fold';
import { runsOf } from './heat';
import { freshName, sourceName } from './normalise';
import { isReferencePlace, keyOf, transform, type Problem } from './syntax';
import { variablesOf, type Use } from './variables';

/** A record that an average press uses this often is slow enough to be felt, unless it is split. */
const BUSY_USES = 1;

const isPlain = (key: string | undefined): key is string => key !== undefined && !(key in Object.prototype);

function keyOfUse({ node, parent, grandparent }: Use): string | undefined {
  return t.isMemberExpression(parent, { object: node }) && !isReferencePlace(parent, grandparent!)
    ? keyOf(parent)
    : undefined;
}

/** Splits each record that is used only through its fields. Returns whether there were any. */
export function splitRecords(program: t.Program): boolean {
  const variables = variablesOf(program);
  const globals = new Map<t.Node, string>();
  const declarations = new Map<t.Node | null | undefined, () => t.Statement[]>();

  for (const [record, value] of settledGlobals(program, variables)) {
    if (!t.isObjectExpression(value)) continue;
    const { reads } = variables.get(record)!;
    const keys = [
      ...value.properties.map((field) => (t.isObjectProperty(field) ? keyOf(field) : undefined)),
      ...reads.map(keyOfUse),
    ];
    const given = keys.slice(0, value.properties.length);
    if (!keys.every(isPlain) || new Set(given).size < given.length) continue;

    const names = new Map([...new Set(keys)].map((key) => [key, freshName(record)]));
    for (const use of reads) globals.set(use.parent, names.get(keyOfUse(use)!)!);
    declarations.set(value, () =>
      [...names.values()].map((name, at) => {
        const init = (value.properties[at] as t.ObjectProperty | undefined)?.value as t.Expression | undefined;
        return t.variableDeclaration('var', [t.variableDeclarator(t.identifier(name), init)]);
      }),
    );
  }
  if (!declarations.size) return false;
  transform(program, (node) =>
    globals.has(node) ? { ...t.identifier(globals.get(node)!), extra: node.extra, loc: node.loc } : node,
  );
  program.body = program.body.flatMap(
    (one) => (t.isVariableDeclaration(one) && declarations.get(one.declarations[0].init)?.()) || one,
  );
  return true;
}

/** Finds the uses that have kept a busy record from being split. */
export function obstaclesToSplitting(program: t.Program): Problem[] {
  const variables = variablesOf(program);
  return [...settledGlobals(program, variables)].flatMap(([record, value]) => {
    const { reads } = variables.get(record)!;
    if (!t.isObjectExpression(value) || reads.reduce((sum, { node }) => sum + runsOf(node), 0) < BUSY_USES) return [];
    const construct = `"${sourceName(record)}" is used here as a whole, which makes every press slower. Use its fields, or pass it only to top-level functions that are called by name`;
    return reads
      .filter((use) => !isPlain(keyOfUse(use)))
      .map(({ node, parent }) => ({ construct, node: node.loc ? node : parent }));
  });
}
