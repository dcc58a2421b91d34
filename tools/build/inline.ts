// Replaces calls by the code they would run. On Espruino a call costs 50 µs and each argument 40 more.
import type { Binding, NodePath } from '@babel/traverse';
import * as t from '@babel/types';
import { isConstant, isPure } from './fold';
import type { Program } from './syntax';

/** An expression of up to this many nodes is no longer than a call by much, so it goes in every caller. */
const SMALL_EXPRESSION = 7;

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
  const readsBeforeItWrites = isPure(t.isAssignmentExpression(expression) ? expression.right : expression);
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

/** Espruino reads through code even to skip it. Hot callers therefore take in only what they will surely run. */
function alwaysRuns(statement: NodePath): boolean {
  const earlier = statement.getAllPrevSiblings();
  return statement.parentPath!.parentPath!.isFunction() && !earlier.some(({ node }) => count(node, t.isReturnStatement));
}

function inlineStatements(callee: Declaration, call: Call, hotFunctions: Set<string>): boolean {
  const statement = call.parentPath;
  const caller = call.getFunctionParent();
  if (!caller || !statement.isExpressionStatement()) return false;
  if (count(callee.node.body, (node) => t.isReturnStatement(node) || t.isFunction(node))) return false;
  // A `var` with no value keeps its old one when a loop comes round to it again.
  if (count(callee.node.body, (node) => t.isVariableDeclarator(node) && !node.init)) return false;
  if (caller.isFunctionDeclaration() && hotFunctions.has(caller.node.id!.name) && !alwaysRuns(statement)) return false;

  const values = new Map<string, t.Node>();
  const declarations: t.Statement[] = [];
  for (const [at, { identifier, constant }] of parameters(callee).entries()) {
    const argument = call.get('arguments')[at] as NodePath<t.Expression>;
    if (constant && isSteady(argument)) values.set(identifier.name, argument.node);
    else declarations.push(t.variableDeclaration('var', [t.variableDeclarator(identifier, argument.node)]));
  }
  statement.replaceWith(t.blockStatement([...declarations, ...withArguments(callee.node.body, values).body]));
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
      const isOnlyCall = binding.references === 1;
      const inlined =
        (expression && (isOnlyCall || count(expression) <= SMALL_EXPRESSION) && inlineExpression(callee, call, expression)) ||
        (isOnlyCall && inlineStatements(callee, call, hotFunctions));
      if (inlined) touched.add(caller).add(callee.node);
    }
  }
  return touched.size > 0;
}
