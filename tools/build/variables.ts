// Where each variable of a normalised program is declared, read and written.
import * as t from '@babel/types';
import { CHILD_KEYS, contains, isWritten } from './syntax';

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

type Visit = (name: t.Identifier, key: string, parent: t.Node, grandparent: t.Node | undefined, within: t.Node) => void;

/** Every name of a variable. `within` is the function that it belongs to, or else the root. */
function visitNames(parent: t.Node, visit: Visit, grandparent?: t.Node, outer = parent): void {
  const isDeclaration = parent.type === 'FunctionDeclaration';
  const within = isDeclaration || parent.type === 'FunctionExpression' ? parent : outer;
  for (const key of CHILD_KEYS.get(parent.type)!) {
    const value = (parent as unknown as Record<string, t.Node | (t.Node | null)[] | undefined>)[key];
    const isList = Array.isArray(value);
    for (let at = 0; at < (isList ? value.length : 1); at++) {
      const node = isList ? value[at] : value;
      if (node && node.type !== 'Identifier') visitNames(node, visit, parent, within);
      else if (node && isVariablePlace({ node: parent, key }))
        visit(node, key, parent, grandparent, isDeclaration && key === 'id' ? outer : within);
    }
  }
}

const declares = (key: string): boolean => key === 'id' || key === 'params' || key === 'param';

/** Names that the program uses but does not declare are left out. */
export function variablesOf(program: t.Program): Variables {
  const variables: Variables = new Map();
  const uses: Use[] = [];
  visitNames(program, (node, key, parent, grandparent, owner) => {
    const within = owner as Owner;
    if (!declares(key)) return void uses.push({ node, parent, grandparent, within });
    if (!variables.has(node.name)) variables.set(node.name, { owner: within, declarations: [], reads: [], writes: [] });
    variables.get(node.name)!.declarations.push(key === 'id' ? parent : node);
  });
  for (const use of uses)
    variables.get(use.node.name)?.[isWritten(use.node, use.parent) ? 'writes' : 'reads'].push(use);
  return variables;
}

/** The one declaration of a variable that nothing else assigns. */
export function onlyDeclaration(variable: Variable | undefined): t.Node | undefined {
  return variable?.declarations.length === 1 && !variable.writes.length ? variable.declarations[0] : undefined;
}

export function isOnlyCalled(variable: Variable): boolean {
  return (
    t.isFunctionDeclaration(onlyDeclaration(variable)) &&
    variable.reads.every(({ node, parent }) => t.isCallExpression(parent) && parent.callee === node)
  );
}

export function namesIn(root: t.Node): string[] {
  const names = root.type === 'Identifier' ? [root.name] : [];
  visitNames(root, ({ name }, key) => declares(key) || names.push(name));
  return names;
}

/** A function's parameters and variables, and those of the functions in it. */
export function localsOf(root: t.Function): string[] {
  const names = new Set<string>();
  visitNames(root, ({ name }, key, parent) => declares(key) && !(key === 'id' && parent === root) && names.add(name));
  return [...names];
}

export function renameVariables(root: t.Node, names: Map<string, string>): void {
  visitNames(root, (node) => (node.name = names.get(node.name) ?? node.name));
}

const seeingOwners = new WeakMap<t.Node, boolean>();

/** Through `this` and `arguments` a function sees more than its parameters. No step adds those to one. */
export function seesItsCall(owner: t.Node): boolean {
  const sees = (node: t.Node): boolean =>
    node.type === 'ThisExpression' || (node.type === 'Identifier' && node.name === 'arguments');
  return seeingOwners.get(owner) ?? seeingOwners.set(owner, contains(owner, sees)).get(owner)!;
}

/** On Espruino a closure keeps alive every variable of the function that made it, and not only those that it names. */
export function makesClosures(owner: Owner): owner is t.Function {
  return !t.isProgram(owner) && contains(owner.body, t.isFunction);
}
