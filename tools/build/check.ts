// Refuses a program that Espruino would run differently from Node. docs/firmware.md lists the forms.
import * as t from '@babel/types';
import { parse } from 'acorn';
import { checkOrder, type Report } from './check-order';
import { analyse, parseScript, type Program } from './syntax';

export const SIZE_BUDGET_BYTES = 24 * 1024;

const MISSING_MEMBERS = ['Math.imul', 'Math.trunc', 'Object.freeze', 'Array.from', 'Array.prototype.slice'];
const MISSING_GLOBALS = ['Map', 'Set'];
const BAD_METHODS = new Map([
  ['copyWithin', 'copyWithin, which Espruino lacks'],
  ['sort', 'sort, which is not stable on Espruino'],
]);

function propertyName({ computed, property }: t.MemberExpression): string {
  if (t.isStringLiteral(property)) return property.value;
  return !computed && t.isIdentifier(property) ? property.name : '';
}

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
      if (BAD_METHODS.has(propertyName(node))) report(BAD_METHODS.get(propertyName(node))!, node);
      if (isTarget && propertyName(node) === 'length') report('an assignment to length', parent);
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
      if (t.isMemberExpression(callee) && propertyName(callee) === 'bind') {
        if (t.isMemberExpression(callee.object) && values.length > 1) report('arguments bound to a method', node);
      }
    },
  });
}

export function checkProgram(code: string): void {
  try {
    parse(code, { ecmaVersion: 5 });
  } catch (error) {
    const { message, pos } = error as SyntaxError & { pos: number };
    throw new Error(`the firmware is not ES5: ${message} in ${code.slice(Math.max(0, pos - 20), pos + 40)}`, {
      cause: error,
    });
  }

  const problems = new Set<string>();
  const report: Report = (construct, { start, end }) => {
    problems.add(`  ${construct}: ${code.slice(start!, Math.min(end!, start! + 60))}`);
  };
  const program = analyse(parseScript(code));
  checkForms(program, report);
  checkOrder(program, report);
  if (problems.size) throw new Error(`Espruino would run the firmware wrongly. It holds\n${[...problems].join('\n')}`);

  const bytes = Buffer.byteLength(code);
  if (bytes > SIZE_BUDGET_BYTES) {
    throw new Error(`the firmware is ${bytes} bytes, over the size budget of ${SIZE_BUDGET_BYTES}`);
  }
}
