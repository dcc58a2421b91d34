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

/** Whether a name under this key of its parent is a variable's, and not a field's or a label's. */
export function isVariablePlace({ node, key }: { node: t.Node; key: string }): boolean {
  return (key !== 'key' && key !== 'property' && key !== 'label') || (node as t.MemberExpression).computed;
}

/** Names that the program uses but does not declare are left out. */
export function variablesOf(program: t.Program): Variables {
  const variables: Variables = new Map();
  const uses: Use[] = [];
  const declare = (name: t.Node | null | undefined, declaration: t.Node, owner: Owner): void => {
    if (!t.isIdentifier(name)) return;
    if (!variables.has(name.name)) variables.set(name.name, { owner, declarations: [], reads: [], writes: [] });
    variables.get(name.name)!.declarations.push(declaration);
  };

  const visit = (parent: t.Node, grandparent: t.Node | undefined, outer: Owner): void => {
    const within = t.isFunction(parent) ? parent : outer;
    const fields = parent as unknown as Record<string, t.Node | (t.Node | null)[] | null | undefined>;
    for (const key of t.VISITOR_KEYS[parent.type]) {
      const value = fields[key];
      if (!value) continue;
      for (const node of Array.isArray(value) ? value : [value]) {
        if (node?.type !== 'Identifier') {
          if (node) visit(node, parent, within);
        } else if (key === 'id') declare(node, parent, t.isFunctionDeclaration(parent) ? outer : within);
        else if (key === 'params' || key === 'param') declare(node, node, within);
        else if (isVariablePlace({ node: parent, key })) uses.push({ node, parent, grandparent, within });
      }
    }
  };
  visit(program, undefined, program);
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
    const up = ancestors.at(-1);
    if (node.type === 'Identifier' && up && isVariablePlace(up) && !['id', 'params', 'param'].includes(up.key))
      names.push(node.name);
  });
  return names;
}

export function renameVariables(root: t.Node, names: Map<string, string>): void {
  t.traverse(root, (node, ancestors) => {
    if (t.isIdentifier(node) && isVariablePlace(ancestors.at(-1)!)) node.name = names.get(node.name) ?? node.name;
  });
}

/** Through `this` and `arguments` a function sees more than its parameters. */
export function seesItsCall(owner: t.Node): boolean {
  return contains(owner, (node) => t.isThisExpression(node) || t.isIdentifier(node, { name: 'arguments' }));
}
