// Where each variable of a normalised program is declared, read and written.
import * as t from '@babel/types';
import { contains, isWritten } from './syntax';

export type Owner = t.Function | t.Program;

export interface Use {
  node: t.Identifier;
  parent: t.Node;
  grandparent: t.Node | undefined;
  within: Owner;
}

export interface Variable {
  owner: Owner;
  /** Declarators, functions by their own name, parameters and caught errors. */
  declarations: t.Node[];
  reads: Use[];
  writes: Use[];
}

export type Variables = Map<string, Variable>;

/** Names that the program uses but does not declare are left out. */
export function variablesOf(program: t.Program): Variables {
  const variables: Variables = new Map();
  const uses: Use[] = [];
  const declare = (name: t.Node | null | undefined, declaration: t.Node, owner: Owner): void => {
    if (!t.isIdentifier(name)) return;
    if (!variables.has(name.name)) variables.set(name.name, { owner, declarations: [], reads: [], writes: [] });
    variables.get(name.name)!.declarations.push(declaration);
  };

  t.traverse(program, (node, ancestors) => {
    if (!t.isIdentifier(node)) return;
    const { node: parent, key } = ancestors.at(-1)!;
    const outer = t.isFunctionDeclaration(parent) && key === 'id' ? ancestors.slice(0, -1) : ancestors;
    const within = (outer.findLast((up) => t.isFunction(up.node))?.node ?? program) as Owner;
    if (key === 'id') declare(node, parent, within);
    else if (key === 'params' || key === 'param') declare(node, node, within);
    else if (t.isReferenced(node, parent) || isWritten(node, parent)) {
      uses.push({ node, parent, grandparent: ancestors.at(-2)?.node, within });
    }
  });
  for (const use of uses)
    variables.get(use.node.name)?.[isWritten(use.node, use.parent) ? 'writes' : 'reads'].push(use);
  return variables;
}

/** The one declaration of a variable that nothing else assigns. */
export function onlyDeclaration(variable: Variable | undefined): t.Node | undefined {
  return variable?.declarations.length === 1 && !variable.writes.length ? variable.declarations[0] : undefined;
}

export function namesIn(root: t.Node): string[] {
  const names: string[] = t.isIdentifier(root) ? [root.name] : [];
  t.traverse(root, (node, ancestors) => {
    const parent = ancestors.at(-1)?.node;
    if (parent && t.isIdentifier(node) && (t.isReferenced(node, parent) || isWritten(node, parent)))
      names.push(node.name);
  });
  return names;
}

export function renameVariables(root: t.Node, names: Map<string, string>): void {
  t.traverse(root, (node, ancestors) => {
    const up = ancestors.at(-1);
    const isKey = up && ['key', 'property', 'label'].includes(up.key) && !(up.node as t.MemberExpression).computed;
    if (t.isIdentifier(node) && !isKey) node.name = names.get(node.name) ?? node.name;
  });
}

/** Through `this` and `arguments` a function sees more than its parameters. */
export function seesItsCall(owner: t.Node): boolean {
  return contains(owner, (node) => t.isThisExpression(node) || t.isIdentifier(node, { name: 'arguments' }));
}
