// Refuses a program that Espruino would run differently from Node. docs/firmware.md lists the forms.
import * as t from '@babel/types';
import { parse } from 'acorn';
import { checkOrder, type Report } from './check-order';
import { isMarkedForJit, isSafePlace, jitProblems } from './jit';
import { analyse, keyOf, parseScript, Refusal, type Problem, type Program } from './syntax';

const MISSING_MEMBERS = ['Math.imul', 'Math.trunc', 'Object.freeze', 'Array.from', 'Array.prototype.slice'];
const MISSING_GLOBALS = ['Map', 'Set'];
const BAD_METHODS = new Map([
  ['copyWithin', 'copyWithin, which Espruino lacks'],
  ['sort', 'sort, which is not stable on Espruino'],
]);

function isUndefined(node: t.Node | undefined): boolean {
  return t.isIdentifier(node, { name: 'undefined' }) || t.isUnaryExpression(node, { operator: 'void' });
}

function checkForms(program: Program, report: Report): void {
  program.traverse({
    LabeledStatement: ({ node }) => report('a label', node),
    ReturnStatement(path) {
      const { argument, end } = path.node;
      if (!argument && end! + 1 === path.getFunctionParent()!.node.end && end! - path.node.start! === 'return'.length) {
        report('a bare return that ends a function', path.parent);
      }
    },
    SwitchStatement({ node }) {
      if (node.cases.slice(0, -1).some(({ test }) => !test)) report('a case after default', node);
    },
    Identifier(path) {
      const { name } = path.node;
      if (name === 'of' && path.isBindingIdentifier()) report('a variable named "of"', path.parent);
      if (MISSING_GLOBALS.includes(name) && path.isReferencedIdentifier() && !path.scope.getBinding(name)) {
        report(`${name}, which Espruino lacks`, path.parent);
      }
    },
    MemberExpression({ node, key, parent }) {
      const isTarget = t.isUpdateExpression(parent) || (t.isAssignmentExpression(parent) && key === 'left');
      const missing = MISSING_MEMBERS.find((name) => t.matchesPattern(node, name));
      if (missing) report(`${missing}, which Espruino lacks`, node);
      if (BAD_METHODS.has(keyOf(node) ?? '')) report(BAD_METHODS.get(keyOf(node) ?? '')!, node);
      if (isTarget && (keyOf(node) ?? '') === 'length') report('an assignment to length', parent);
      if (t.isSequenceExpression(node.property)) report('a comma in an index', node);
      if (t.isUnaryExpression(node.property, { operator: '-' }) && t.isNumericLiteral(node.property.argument)) {
        report('a negative index', node);
      }
    },
    CallExpression({ node }) {
      const { callee, arguments: values } = node;
      if (t.isIdentifier(callee) && /^clear(Timeout|Interval)$/.test(callee.name) && isUndefined(values[0])) {
        report(`${callee.name}(undefined)`, node);
      }
      if (t.isMemberExpression(callee) && keyOf(callee) === 'bind') {
        if (t.isMemberExpression(callee.object) && values.length > 1) report('arguments bound to a method', node);
      }
    },
  });
}

/** `given` are globals that the program finds declared. */
export function checkProgram(code: string, given: string[] = []): void {
  try {
    parse(code, { ecmaVersion: 5 });
  } catch (error) {
    const { message, pos } = error as SyntaxError & { pos: number };
    throw new Error(`the firmware is not ES5: ${message} in ${code.slice(Math.max(0, pos - 20), pos + 40)}`, {
      cause: error,
    });
  }

  const problems: Problem[] = [];
  const report: Report = (construct, node) => void problems.push({ construct, node });
  const program = analyse(parseScript(code));
  checkForms(program, report);
  checkOrder(program, report);
  program.traverse({
    Function(path) {
      const { node, scope } = path;
      if (!isMarkedForJit(node)) return;
      problems.push(...jitProblems(node, (name) => Boolean(scope.getBinding(name)) || given.includes(name)));
      const ancestors = path
        .getAncestry()
        .slice(1)
        .map((up) => up.node);
      if (!isSafePlace(ancestors)) report('a "jit" function in a place that Espruino may step over', node);
    },
  });
  if (problems.length) throw new Refusal(problems);
}
