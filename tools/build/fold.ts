// Puts constants in place, works out what follows from them, and drops what is then never used.
import type { Binding, NodePath } from '@babel/traverse';
import * as t from '@babel/types';
import type { Program } from './syntax';

/** Espruino reads a long decimal fraction inexactly, so one is never written out. */
const LONGEST_FRACTION = 6;
const LONGEST_REPEATED_STRING = 8;

export function isConstant(node: t.Node | null | undefined): boolean {
  if (t.isUnaryExpression(node)) return ['-', 'void'].includes(node.operator) && t.isNumericLiteral(node.argument);
  return t.isNumericLiteral(node) || t.isStringLiteral(node) || t.isBooleanLiteral(node);
}

/** Whether evaluating it changes nothing. */
export function isPure(node: t.Node | null | undefined): boolean {
  if (!node || t.isLiteral(node) || t.isIdentifier(node) || t.isFunction(node)) return true;
  if (t.isArrayExpression(node)) return node.elements.every(isPure);
  if (t.isUnaryExpression(node)) return node.operator !== 'delete' && isPure(node.argument);
  if (t.isBinary(node)) return isPure(node.left) && isPure(node.right);
  if (t.isConditionalExpression(node)) return [node.test, node.consequent, node.alternate].every(isPure);
  if (t.isMemberExpression(node)) return isPure(node.object) && isPure(node.property);
  if (!t.isCallExpression(node) && !t.isNewExpression(node)) return false;
  const name = t.isMemberExpression(node.callee) ? node.callee.property : node.callee;
  return t.isIdentifier(name) && /^(atob|bind|\w+\d+Array)$/.test(name.name) && node.arguments.every(isPure);
}

/** Whether a variable that never changes can give way to its value. Each one costs memory, and lengthens every search. */
function canGiveWay({ identifier, referencePaths, scope }: Binding, value: t.Node, hotFunctions: Set<string>): boolean {
  const isCold = referencePaths.every((use) => {
    const owner = use.find((path) => path.parent === scope.block)!.node;
    return t.isFunctionDeclaration(owner) ? !hotFunctions.has(owner.id!.name) : !use.getFunctionParent();
  });
  if (t.isIdentifier(value)) return scope.getBinding(value.name)?.constant ?? isCold;
  const isLong = t.isStringLiteral(value) && value.value.length > LONGEST_REPEATED_STRING;
  if (isConstant(value) && !isLong) return true;
  // A name in capitals is data that is only read, so its one user can as well make it afresh.
  const isData = /^[A-Z_]+$/.test(identifier.name) && isPure(value) && !t.isFunction(value);
  return isData && isCold && referencePaths.length === 1 && !referencePaths[0].findParent((path) => path.isLoop());
}

function substituteBindings(program: Program, hotFunctions: Set<string>): boolean {
  const moved = new Set<string>();
  let changed = false;
  for (const binding of Object.values(program.scope.bindings)) {
    const { path, referencePaths } = binding;
    const value = path.isVariableDeclarator() ? path.node.init : path.node;
    // A value that has been copied elsewhere has taken references with it, which the next round will find.
    if (!binding.constant || moved.has(binding.identifier.name)) continue;
    if (referencePaths.length ? !value || !canGiveWay(binding, value, hotFunctions) : !isPure(value)) continue;
    for (const reference of referencePaths) reference.replaceWith(t.cloneNode(value!));
    if (value) t.traverseFast(value, (node) => void (t.isIdentifier(node) && moved.add(node.name)));
    path.remove();
    changed = true;
  }
  return changed;
}

export function fold(program: Program, hotFunctions: Set<string>): boolean {
  let changed = substituteBindings(program, hotFunctions);
  const replace = (path: NodePath, node: t.Node | null | undefined): void => {
    if (node) path.replaceWith(node);
    else path.remove();
    changed = true;
  };
  const compute = (path: NodePath): void => {
    const { value } = path.evaluate() as { value: unknown };
    const isLongFraction =
      typeof value === 'number' && !Number.isInteger(value) && `${value}`.length > LONGEST_FRACTION;
    if (!isLongFraction) replace(path, t.valueToNode(value));
  };
  const choose = (path: NodePath<t.Conditional>): void => {
    const { test, consequent, alternate } = path.node;
    if (isConstant(test)) replace(path, path.get('test').evaluateTruthy() ? consequent : alternate);
  };

  program.traverse({
    Conditional: { exit: choose },
    UnaryExpression: {
      exit(path) {
        if (!isConstant(path.node) && isConstant(path.node.argument)) compute(path);
      },
    },
    BinaryExpression: {
      exit(path) {
        const { left, right, operator } = path.node;
        if (isConstant(left) && isConstant(right)) compute(path);
        else if (t.isNumericLiteral(right) && ['-0', '*1'].includes(operator + right.value)) replace(path, left);
      },
    },
    LogicalExpression: {
      exit(path) {
        const { left, right, operator } = path.node;
        if (isConstant(left)) replace(path, path.get('left').evaluateTruthy() === (operator === '&&') ? right : left);
      },
    },
    ExpressionStatement: {
      exit(path) {
        if (isPure(path.node.expression)) replace(path, null);
      },
    },
    BlockStatement: {
      exit(path) {
        const flat = path.node.body.flatMap((statement) =>
          t.isBlockStatement(statement) ? statement.body : statement,
        );
        const live = flat.slice(0, flat.findIndex((statement) => t.isReturnStatement(statement)) + 1 || undefined);
        if (live.length === path.node.body.length && live.every((node, at) => node === path.node.body[at])) return;
        path.node.body = live;
        changed = true;
      },
    },
  });
  return changed;
}
