// Chooses the functions for Espruino's JIT, which compiles into RAM one that begins with "jit".
import * as t from '@babel/types';
import { runsOf } from './heat';
import { contains, sizeOf, type Problem } from './syntax';
import { localsOf, namesIn } from './variables';

const DIRECTIVE = 'jit';
/** Compiled code looks up all its names on entry. Each undoes the gain of about this many nodes. */
const LOOK_UP_WORK = 1.5;

/** On the average press. Less does not pay for the blocks that any compiled function takes. */
const LEAST_WORK = 2;

/**
 * A compiled function with 128 names crashes the chip, and so has one of 1,521 characters. These limits keep well
 * clear.
 */
const [MOST_NAMES, MOST_CHARACTERS] = [48, 640];

const REFUSED: Partial<Record<t.Node['type'], string>> = {
  BreakStatement: 'break',
  ContinueStatement: 'continue',
  SwitchStatement: 'switch',
  NewExpression: 'new',
  ForInStatement: 'in',
  TryStatement: 'try',
  ThrowStatement: 'throw',
  FunctionDeclaration: 'a nested function',
  FunctionExpression: 'a nested function',
  ObjectMethod: 'a nested function',
  RegExpLiteral: 'a regular expression',
  ThisExpression: 'this',
};

const PLAIN_PLACES = `File Program BlockStatement ExpressionStatement VariableDeclaration VariableDeclarator
  AssignmentExpression ArrayExpression ObjectExpression ObjectProperty`.split(/\s+/);

function faultOf(node: t.Node, isDeclared: (name: string) => boolean): string | undefined {
  if ((t.isUnaryExpression(node) || t.isBinaryExpression(node)) && /^[a-z]/.test(node.operator)) return node.operator;
  if (t.isNumericLiteral(node) && node.value >= 2 ** 31) return 'a number from 2^31 up';
  if (t.isForStatement(node) && !node.test) return 'a for without a test';
  if (t.isIdentifier(node, { name: 'arguments' })) return 'arguments';
  if ((t.isArrayExpression(node) || t.isObjectExpression(node)) && contains(node, t.isCallExpression))
    return 'a call in a literal';
  if (t.isArrayExpression(node) && node.elements.includes(null)) return 'a hole in an array';
  if (t.isMemberExpression(node) && t.isIdentifier(node.object) && !isDeclared(node.object.name)) {
    return `a member of the built-in ${node.object.name}`;
  }
  return REFUSED[node.type];
}

/** If these were made one. */
export function isTooLargeForJit(...functions: t.Function[]): boolean {
  const names = new Set([...functions.flatMap(namesIn), ...functions.flatMap(localsOf)]);
  return names.size > MOST_NAMES || functions.reduce((sum, one) => sum + sizeOf(one), 0) > MOST_CHARACTERS;
}

/** What the JIT would refuse or get wrong in this function. */
export function jitProblems(whole: t.Function, isDeclared: (name: string) => boolean): Problem[] {
  const problems: Problem[] = isTooLargeForJit(whole)
    ? [{ construct: 'a "jit" function that is too large: split it', node: whole }]
    : [];
  t.traverseFast(whole.body, (node) => {
    const fault = faultOf(node, isDeclared);
    if (fault) problems.push({ construct: `${fault} in a "jit" function: take the mark off`, node });
  });
  return problems;
}

export function isMarkedForJit(node: t.Node): boolean {
  return t.isFunction(node) && t.isBlockStatement(node.body) && node.body.directives[0]?.value.value === DIRECTIVE;
}

/**
 * Espruino also compiles a function that it is only stepping over, and then overwrites memory. So it must stand where it
 * either runs or is skipped with a whole block. In another function it would also be compiled at every call.
 */
export function isSafePlace(ancestors: t.Node[]): boolean {
  return ancestors.every((node) =>
    t.isIfStatement(node)
      ? !contains(node.test, t.isFunction) &&
        [node.consequent, node.alternate].every(
          (branch) => t.isBlock(branch) || !branch || !contains(branch, t.isFunction),
        )
      : PLAIN_PLACES.includes(node.type),
  );
}

/** Marks the functions that do the most work for their size, up to about `characters` of them. */
export function markForJit(program: t.Program, characters: number, isDeclared: (name: string) => boolean): void {
  const candidates: { body: t.BlockStatement; size: number; work: number }[] = [];
  t.traverse(program, (node, ancestors) => {
    if (!t.isFunction(node) || isMarkedForJit(node) || !isSafePlace(ancestors.map((up) => up.node))) return;
    let work = -LOOK_UP_WORK * new Set(namesIn(node.body)).size * runsOf(node.body);
    t.traverseFast(node.body, (part) => void (work += runsOf(part)));
    if (
      work > LEAST_WORK &&
      node.body.type === 'BlockStatement' &&
      node.body.body.length &&
      !jitProblems(node, isDeclared).length
    ) {
      candidates.push({ body: node.body, size: sizeOf(node), work });
    }
  });
  let room = characters;
  for (const { body, size } of candidates.sort((a, b) => b.work / b.size - a.work / a.size)) {
    if (size > room) continue;
    room -= size;
    body.directives = [t.directive(t.directiveLiteral(DIRECTIVE))];
  }
}
