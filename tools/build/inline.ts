// Replaces calls by the code they would run. On Espruino a call costs 50 µs and each argument 40 more.
import type { Binding, NodePath } from '@babel/traverse';
import * as t from '@babel/types';
import { isConstant, isPure } from './fold';
import type { Program } from './syntax';

/** An expression of up to this many nodes is no longer than a call by much, so it goes in every caller. */
const SMALL = 7;
/** A hot caller takes a copy of up to this many. */
const SMALL_IF_HOT = 40;

type Call = NodePath<t.CallExpression>;
type Declaration = NodePath<t.FunctionDeclaration>;

function count(node: t.Node, matches: (node: t.Node) => boolean = () => true): number {
  let found = 0;
  t.traverseFast(node, (child) => void (found += Number(matches(child))));
  return found;
}

/** Gives every local a name of its own, so that code can move between functions without capturing any. */
export function makeLocalsUnique(program: Program): void {
  let serial = 0;
  program.traverse({
    Function(path) {
      for (const name of Object.keys(path.scope.bindings)) path.scope.rename(name, `${name}$${serial++}`);
    },
  });
}

function withArguments<Node extends t.Expression | t.BlockStatement>(body: Node, values: Map<string, t.Node>): Node {
  const holder = t.arrowFunctionExpression([], t.cloneNode(body));
  t.traverse(holder, {
    exit(node, ancestors) {
      if (!t.isIdentifier(node) || !values.has(node.name)) return;
      const { node: parent, key, index } = ancestors.at(-1)!;
      const slots = parent as unknown as Record<string, t.Node | t.Node[]>;
      if (index === undefined) slots[key] = t.cloneNode(values.get(node.name)!);
      else (slots[key] as t.Node[])[index] = t.cloneNode(values.get(node.name)!);
    },
  });
  return holder.body as Node;
}

/** Whether an argument has the same value whenever the callee's code reads it. */
function isSteady(argument: NodePath): boolean {
  if (isConstant(argument.node)) return true;
  const binding = argument.isIdentifier() ? argument.scope.getBinding(argument.node.name) : undefined;
  return Boolean(binding && binding.scope === argument.scope.getFunctionParent() && binding.constant);
}

function parameters(callee: Declaration): Binding[] {
  return callee.node.params.map((parameter) => callee.scope.getBinding((parameter as t.Identifier).name)!);
}

function soleExpression({ node }: Declaration): t.Expression | undefined {
  const [statement, more] = node.body.body;
  if (!statement) return t.buildUndefinedNode();
  if (more || count(statement, t.isFunction)) return undefined;
  if (t.isReturnStatement(statement)) return statement.argument ?? t.buildUndefinedNode();
  return t.isExpressionStatement(statement) ? statement.expression : undefined;
}

function inlineExpression(callee: Declaration, call: Call, expression: t.Expression): boolean {
  const readsBeforeItWrites = t.isCallExpression(expression)
    ? expression.arguments.every(isPure)
    : isPure(t.isAssignmentExpression(expression) ? expression.right : expression);
  const values = new Map<string, t.Node>();
  for (const [at, parameter] of parameters(callee).entries()) {
    const argument = call.get('arguments')[at];
    const canMove = readsBeforeItWrites && isPure(argument.node) && parameter.references <= 1;
    if (!parameter.constant || !(isSteady(argument) || canMove)) return false;
    values.set(parameter.identifier.name, argument.node);
  }
  call.replaceWith(withArguments(expression, values));
  return true;
}

/** Whether the caller returns straight after it, so that a `return` in its place means the same. */
function isLast(statement: NodePath): boolean {
  const parent = statement.parentPath!;
  if (statement.isReturnStatement() || parent.isFunction()) return true;
  if (parent.isIfStatement()) return isLast(parent);
  return parent.isBlockStatement() && statement.key === parent.node.body.length - 1 && isLast(parent);
}

function inlineStatements(callee: Declaration, call: Call, callerIsHot: boolean): boolean {
  const statement = call.parentPath;
  const { body } = callee.node;
  if (!statement.isExpressionStatement() && !statement.isReturnStatement()) return false;
  // At the top level its locals would become globals.
  if (!call.getFunctionParent() && (callee.node.params.length || count(body, t.isVariableDeclaration))) return false;
  if (count(body, t.isFunction) || (count(body, t.isReturnStatement) && !isLast(statement))) return false;
  // A `var` with no value keeps its old one when a loop comes round to it again.
  if (count(body, (node) => t.isVariableDeclarator(node) && !node.init)) return false;
  // Espruino reads through code even to skip it, so a hot caller takes nothing into a branch.
  if (callerIsHot && !statement.parentPath.parentPath!.isFunction()) return false;

  const values = new Map<string, t.Node>();
  const declarations: t.Statement[] = [];
  for (const [at, { identifier, constant }] of parameters(callee).entries()) {
    const argument = call.get('arguments')[at] as NodePath<t.Expression>;
    if (constant && isSteady(argument)) values.set(identifier.name, argument.node);
    else declarations.push(t.variableDeclaration('var', [t.variableDeclarator(identifier, argument.node)]));
  }
  const ending = statement.isReturnStatement() ? [t.returnStatement()] : [];
  statement.replaceWith(t.blockStatement([...declarations, ...withArguments(body, values).body, ...ending]));
  return true;
}

/** One round. A function that it has changed is left for the next, when the scopes have been worked out again. */
export function inline(program: Program, hotFunctions: Set<string>): boolean {
  const touched = new Set<t.Node>();
  const topLevelOf = (path: NodePath): t.Node => path.find((ancestor) => ancestor.parentPath === program)!.node;

  for (const binding of Object.values(program.scope.bindings)) {
    const callee = binding.path;
    if (!callee.isFunctionDeclaration() || touched.has(callee.node)) continue;
    const expression = soleExpression(callee);
    for (const reference of binding.referencePaths) {
      const call = reference.parentPath as Call;
      if (reference.key !== 'callee' || call.node.arguments.length !== callee.node.params.length) continue;
      const caller = topLevelOf(call);
      if (caller === callee.node || touched.has(caller)) continue;
      const callerIsHot = t.isFunctionDeclaration(caller) && hotFunctions.has(caller.id!.name);
      const size = count(expression ?? callee.node.body);
      if (binding.references > 1 && size > (callerIsHot ? SMALL_IF_HOT : SMALL)) continue;
      const fitsBranch =
        !callerIsHot || size <= 2 * SMALL || call.getStatementParent()!.parentPath.parentPath!.isFunction();
      const inlined =
        (expression && fitsBranch && inlineExpression(callee, call, expression)) ||
        inlineStatements(callee, call, callerIsHot);
      if (inlined) touched.add(caller).add(callee.node);
    }
  }
  return touched.size > 0;
}

/** Writes a cold function at its only call, where it takes up memory only while it runs. Hot callers are left be. */
export function embedColdFunctions(program: Program, hotFunctions: Set<string>): void {
  const embedded = new Set<t.Node>();
  for (const { path, references, referencePaths, identifier } of Object.values(program.scope.bindings)) {
    if (!path.isFunctionDeclaration() || references !== 1 || hotFunctions.has(identifier.name)) continue;
    const [use] = referencePaths;
    const caller = use.find((ancestor) => ancestor.parentPath === program)!.node;
    const isColdCaller = t.isFunctionDeclaration(caller)
      ? !hotFunctions.has(caller.id!.name)
      : !use.getFunctionParent();
    if (use.key !== 'callee' || caller === path.node || !isColdCaller) continue;
    (use.parent as t.CallExpression).callee = t.functionExpression(null, path.node.params, path.node.body);
    embedded.add(path.node);
  }
  program.node.body = program.node.body.filter((statement) => !embedded.has(statement));
}
