// The forms that go wrong on Espruino because of when things happen: it hoists nothing, and reads a variable late.
import type { Binding, NodePath } from '@babel/traverse';
import * as t from '@babel/types';
import { isWritten, keyOf, type Program } from './syntax';

export type Report = (construct: string, node: t.Node) => void;

interface Effects {
  names: Set<Binding>;
  /** Variables, and fields by their key. Any other element is `undefined`. */
  assigns: Set<Binding | string | undefined>;
}

/** A call that begins with a number leaves out the branches that are for other numbers. */
function partsRunBy(call: t.CallExpression | t.NewExpression, callee: NodePath<t.Function>): NodePath[] {
  const [[given], [parameter]] = [call.arguments, callee.node.params];
  const body = callee.get('body');
  if (!body.isBlockStatement() || !t.isIdentifier(call.callee) || !t.isNumericLiteral(given)) return [body];
  if (!t.isIdentifier(parameter) || !callee.scope.getBinding(parameter.name)!.constant) return [body];
  return body.get('body').filter(({ node }) => {
    if (!t.isIfStatement(node) || node.alternate || !t.isBinaryExpression(node.test, { operator: '==' })) return true;
    const { left, right } = node.test;
    return !t.isIdentifier(left, { name: parameter.name }) || !t.isNumericLiteral(right) || right.value === given.value;
  });
}

/** Finds the variables that running some code can name or assign, through every call that can be followed. */
function effectsFinder(program: Program): (path: NodePath) => Effects {
  const methods = new Map<string, NodePath[]>();
  program.traverse({
    ObjectProperty(path) {
      const key = keyOf(path.node)!;
      methods.set(key, [...(methods.get(key) ?? []), path.get('value')]);
    },
  });

  const functionsBehind = (path: NodePath): NodePath[] => {
    if (path.isFunction()) return [path];
    if (path.isArrayExpression()) return (path.get('elements') as NodePath[]).flatMap(functionsBehind);
    if (path.isMemberExpression()) {
      const name = keyOf(path.node);
      const targets =
        name === undefined || name === 'call' || name === 'apply' ? [path.get('object')] : (methods.get(name) ?? []);
      return targets.filter((target) => !target.isMemberExpression()).flatMap(functionsBehind);
    }
    const binding = path.isIdentifier() ? path.scope.getBinding(path.node.name) : undefined;
    return [binding?.path, ...(binding?.constantViolations ?? [])]
      .map((origin) => (origin?.isVariableDeclarator() ? origin.get('init') : origin))
      .filter((origin): origin is NodePath => Boolean(origin?.isFunction() || origin?.isArrayExpression()))
      .flatMap(functionsBehind);
  };

  return (start) => {
    const effects: Effects = { names: new Set(), assigns: new Set() };
    const entered = new Set<t.Node>();
    const visit = (path: NodePath): void => {
      const binding =
        path.isIdentifier() &&
        (path.key !== 'property' || (path.parent as t.MemberExpression).computed) &&
        path.scope.getBinding(path.node.name);
      if (binding && path.isReferencedIdentifier()) effects.names.add(binding);
      if (binding && isWritten(path.node, path.parent)) effects.assigns.add(binding);
      if (path.isMemberExpression() && isWritten(path.node, path.parent)) effects.assigns.add(keyOf(path.node));
      if (!path.isCallExpression() && !path.isNewExpression()) return;
      for (const callee of functionsBehind(path.get('callee') as NodePath)) {
        for (const statement of partsRunBy(path.node, callee as NodePath<t.Function>)) {
          if (entered.has(statement.node)) continue;
          entered.add(statement.node);
          run(statement);
        }
      }
    };
    const run = (path: NodePath): void => {
      if (path.isFunction()) return;
      visit(path);
      path.traverse({ enter: (child) => (child.isFunction() ? child.skip() : visit(child)) });
    };
    run(start);
    return effects;
  };
}

/** The code in which a declaration is sure to have run. */
function territory(declarator: NodePath): NodePath {
  const statement = declarator.parentPath!.key === 'init' ? declarator.parentPath!.parentPath! : declarator.parentPath!;
  return statement.inList ? statement.parentPath! : statement;
}

function checkDeclarationsRun(binding: Binding, report: Report): void {
  const origins = [binding.path, ...binding.constantViolations];
  const declarators = origins.filter((path) => path.isVariableDeclarator());
  for (const use of [...binding.referencePaths, ...origins.filter((path) => !path.isVariableDeclarator())]) {
    const runsLater = use.getFunctionParent() !== binding.scope.path;
    const isDeclared = declarators.some((declarator) => {
      if (!territory(declarator).isAncestor(use)) return false;
      if (declarator.node.start! < use.node.start!) return true;
      const earlier = declarator.getStatementParent()!.getAllPrevSiblings();
      return runsLater && !earlier.some(({ node }) => mayReturn(node));
    });
    if (!isDeclared) report(`a var (${binding.identifier.name}) used where its declaration may not have run`, use.node);
  }
}

function mayReturn(statement: t.Node): boolean {
  let returns = false;
  t.traverse(statement, (node, ancestors) => {
    returns ||= t.isReturnStatement(node) && !ancestors.some((ancestor) => t.isFunction(ancestor.node));
  });
  return returns;
}

/** The variables and fields that an expression hands on unread. */
function readLate(node: t.Node): t.Node[] {
  if (t.isConditionalExpression(node)) return [node.consequent, node.alternate].flatMap(readLate);
  if (t.isLogicalExpression(node)) return [node.left, node.right].flatMap(readLate);
  if (t.isSequenceExpression(node)) return readLate(node.expressions.at(-1)!);
  if (t.isAssignmentExpression(node)) return [node.left];
  return t.isUpdateExpression(node) && node.prefix ? [node.argument] : [node];
}

function mayBeSameField(key: string | undefined, other: Binding | string | undefined): boolean {
  const isElement = (one: typeof other): boolean => one === undefined || (typeof one === 'string' && /^\d/.test(one));
  return key === other || ((key === undefined || other === undefined) && isElement(key) && isElement(other));
}

export function checkOrder(program: Program, report: Report): void {
  const effectsOf = effectsFinder(program);

  program.traverse({
    FunctionDeclaration(path) {
      const { name } = path.node.id!;
      const binding = path.parentPath.scope.getBinding(name)!;
      if (!path.parentPath.isProgram() && !path.parentPath.parentPath!.isFunction()) {
        report(`a function (${name}) declared in a block`, path.node);
      } else if (
        path.getAllPrevSiblings().some((early) => mayReturn(early.node) || effectsOf(early).names.has(binding))
      ) {
        report(`a function (${name}) used before its declaration has run`, path.node);
      }
    },
    Function(path) {
      for (const binding of Object.values(path.scope.bindings)) {
        if (binding.kind === 'var') checkDeclarationsRun(binding, report);
      }
    },
    'AssignmentExpression|BinaryExpression'(anyPath) {
      const path = anyPath as NodePath<t.AssignmentExpression | t.BinaryExpression>;
      const { left, operator } = path.node;
      if (operator === '=') return;
      const assigned = (): Effects['assigns'] => effectsOf(path.get('right')).assigns;
      for (const operand of readLate(left)) {
        const binding = t.isIdentifier(operand) && path.scope.getBinding(operand.name);
        if (binding && !binding.constant && assigned().has(binding))
          report(`"s ${operator} f()" where f changes s`, path.node);
        if (t.isMemberExpression(operand) && [...assigned()].some((other) => mayBeSameField(keyOf(operand), other))) {
          report(`"o.s ${operator} f()" where f changes o.s`, path.node);
        }
      }
    },
  });
}
