// Refuses what Espruino would run differently from Node, and the build cannot put right. docs/build.md lists the forms.
// What Espruino simply lacks is found earlier, in built-ins.ts.
import * as t from '@babel/types';
import { isMarkedForJit, isSafePlace, jitProblems } from './jit';
import { keyOf, Refusal, type Problem } from './syntax';
import { variablesOf } from './variables';

function faultOf(node: t.Node): string | undefined {
  if (t.isLabeledStatement(node)) return `the label ${node.label.name}: return from a function instead`;
  if (t.isSwitchStatement(node) && node.cases.slice(0, -1).some(({ test }) => !test))
    return 'a case after default: put default last';
  if (t.isMemberExpression(node)) {
    const { property } = node;
    if (t.isSequenceExpression(property)) return 'a comma in an index: make two statements of it';
    if (t.isUnaryExpression(property, { operator: '-' }) && t.isNumericLiteral(property.argument))
      return 'a negative index: test it first';
  }
  if (!t.isCallExpression(node)) return undefined;
  const [callee, first, second] = [node.callee, ...node.arguments];
  const isUndefined = t.isIdentifier(first, { name: 'undefined' }) || t.isUnaryExpression(first, { operator: 'void' });
  if (t.isIdentifier(callee) && /^clear(Timeout|Interval)$/.test(callee.name) && isUndefined)
    return `${callee.name}(undefined): use clearAlarm`;
  const bindsMethod = t.isMemberExpression(callee) && keyOf(callee) === 'bind' && t.isMemberExpression(callee.object);
  return bindsMethod && second ? 'arguments bound to a method: use an arrow function' : undefined;
}

/** The program must be normalised. `given` are the globals that are declared outside it. */
export function checkProgram(program: t.Program, given: string[]): void {
  const variables = variablesOf(program);
  const isDeclared = (name: string): boolean => variables.has(name) || given.includes(name);
  const problems: Problem[] = [];
  t.traverse(program, (node, ancestors) => {
    const construct = faultOf(node);
    if (construct) problems.push({ construct, node });
    if (!isMarkedForJit(node)) return;
    problems.push(...jitProblems(node as t.Function, isDeclared));
    if (!isSafePlace(ancestors.map((up) => up.node))) {
      problems.push({
        construct: 'a "jit" function in a place that Espruino may step over: move it to the top level',
        node,
      });
    }
  });
  if (problems.length) throw new Refusal(problems);
}
