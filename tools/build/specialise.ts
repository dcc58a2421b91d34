// A function that is handed a fixed global record gets a copy that names the record itself, and takes one argument less.
import * as t from '@babel/types';
import { settledGlobals } from './fold';
import { setRuns } from './heat';
import { nameMaker } from './normalise';
import { isNumber } from './syntax';
import { onlyDeclaration, renameVariables, seesItsCall, variablesOf, type Variables } from './variables';

/** The names in an array of names that is only ever used as `table[+index](…)`. */
function callTable(name: string, value: t.Node | undefined, variables: Variables): string[] | undefined {
  if (!t.isArrayExpression(value) || !value.elements.every((element) => t.isIdentifier(element))) return undefined;
  const isOnlyCalled = variables
    .get(name)!
    .reads.every(
      ({ node, parent, grandparent }) =>
        t.isMemberExpression(parent, { object: node, computed: true }) &&
        isNumber(parent.property) &&
        t.isCallExpression(grandparent, { callee: parent }),
    );
  return isOnlyCalled ? value.elements.map((element) => element.name) : undefined;
}

/** Only the first argument is looked at. The copy is taken for the hot one, and the original for cold. */
export function specialise(program: t.Program): void {
  const freshName = nameMaker(program);
  const copies = new Map<string, string>();

  for (let hasChanged = true; hasChanged;) {
    hasChanged = false;
    const variables = variablesOf(program);
    const settled = settledGlobals(program, variables);
    const added = new Map<t.Node, t.Statement[]>();
    const addAfter = (original: t.Node, copy: t.Statement): void =>
      void added.set(original, [...(added.get(original) ?? []), copy]);
    const remembered = (name: string, record: string, make: (copyName: string) => void): t.Identifier => {
      if (!copies.has(`${name} ${record}`))
        make(copies.set(`${name} ${record}`, freshName(name)).get(`${name} ${record}`)!);
      return t.identifier(copies.get(`${name} ${record}`)!);
    };

    const canCopy = (name: string): boolean => {
      const declaration = onlyDeclaration(variables.get(name));
      if (!t.isFunctionDeclaration(declaration) || variables.get(name)!.owner !== program || seesItsCall(declaration))
        return false;
      return (
        declaration.params.length > 0 &&
        Boolean(onlyDeclaration(variables.get((declaration.params[0] as t.Identifier).name)))
      );
    };
    const copyOfFunction = (name: string, record: string): t.Identifier =>
      remembered(name, record, (copyName) => {
        const original = onlyDeclaration(variables.get(name)) as t.FunctionDeclaration;
        const copy = t.cloneNode(original);
        const names = new Map([...variablesOf(t.program([copy])).keys()].map((local) => [local, freshName(local)]));
        names.set((copy.params.shift() as t.Identifier).name, record).delete(name);
        renameVariables(copy, names);
        copy.id!.name = copyName;
        setRuns(original, () => 0);
        addAfter(original, copy);
      });
    const copyOfTable = (name: string, entries: string[], record: string): t.Identifier =>
      remembered(name, record, (copyName) => {
        const table = t.arrayExpression(entries.map((entry) => copyOfFunction(entry, record)));
        addAfter(
          onlyDeclaration(variables.get(name))!,
          t.variableDeclaration('var', [t.variableDeclarator(t.identifier(copyName), table)]),
        );
      });

    const rewrites: [t.CallExpression, t.Identifier, t.Identifier][] = [];
    for (const [record, value] of settled) {
      for (const { node, parent: call } of t.isObjectExpression(value) ? variables.get(record)!.reads : []) {
        if (!t.isCallExpression(call) || call.arguments[0] !== node) continue;
        const target = t.isMemberExpression(call.callee) ? call.callee.object : call.callee;
        if (!t.isIdentifier(target)) continue;
        const entries =
          target === call.callee ? undefined : callTable(target.name, settled.get(target.name), variables);
        if (entries?.every(canCopy)) rewrites.push([call, target, copyOfTable(target.name, entries, record)]);
        else if (target === call.callee && canCopy(target.name))
          rewrites.push([call, target, copyOfFunction(target.name, record)]);
      }
    }
    for (const [call, target, copy] of rewrites) {
      target.name = copy.name;
      call.arguments.shift();
      hasChanged = true;
    }
    program.body = program.body.flatMap((statement) => [
      statement,
      ...(added.get(t.isVariableDeclaration(statement) ? statement.declarations[0] : statement) ?? []),
    ]);
  }
}
