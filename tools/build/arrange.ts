// Lays the program out for Espruino, which searches its globals from the first and reads even the code that it skips.
import * as t from '@babel/types';
import { isCold, runsOf } from './heat';
import { isMarkedForJit } from './jit';
import { asVariable, contains, keyOf, sizeOf, statementsOf } from './syntax';
import { variablesOf, type Variable } from './variables';

/** From this length Espruino skips a statement more quickly if it is in braces. */
const WORTH_BRACES = 20;
/** A global that an average press uses less often than this is not moved to the front. */
const LEAST_RUNS = 0.002;
/** Below 1, so that the many look-ups of a rare press, such as a clear, count for more than its rarity gives them. */
const EVENNESS = 0.7;

/** A method is found by way of these globals, and each takes its place among the others when it is first named. */
const CLASSES = ['Object', 'Array', 'ArrayBufferView', 'Uint16Array'];
/** Once it is on the prototype too, a built-in method is found 0.1 ms sooner on the Pico. */
const BUSY_METHODS = [
  { type: 'Array', sample: '[]', names: ['shift', 'splice'] },
  { type: 'Uint16Array', sample: 'new Uint16Array(1)', names: ['set', 'subarray'] },
];
const BEFORE_CLASSES = 60;

/** Compiled code looks up each of its names once, on entry, whether or not it comes to use it. */
function lookUps({ reads, writes }: Variable): number {
  const uses = [...reads, ...writes];
  const compiled = new Set(uses.map(({ within }) => within).filter(isMarkedForJit));
  const places = [
    ...uses.flatMap(({ node, within }) => (compiled.has(within) ? [] : node)),
    ...[...compiled].map(({ body }) => body as t.Node),
  ];
  return places.filter((node) => !isCold(node)).reduce((sum, node) => sum + runsOf(node) ** EVENNESS, 0);
}

function hottestFirst(program: t.Program): t.VariableDeclarator[] {
  return [...variablesOf(program)]
    .filter(([, { owner }]) => owner === program)
    .map(([name, variable]) => ({ name, runs: lookUps(variable) }))
    .filter(({ runs }) => runs >= LEAST_RUNS ** EVENNESS)
    .sort((a, b) => b.runs - a.runs)
    .map(({ name }) => t.variableDeclarator(t.identifier(name)));
}

function joinDeclarations(statements: t.Statement[]): t.Statement[] {
  const joined: t.Statement[] = [];
  for (const statement of statements) {
    const previous = joined.at(-1);
    if (t.isVariableDeclaration(statement) && t.isVariableDeclaration(previous)) {
      previous.declarations.push(...statement.declarations);
    } else {
      joined.push(statement);
    }
  }
  return joined;
}

const isEmpty = (branch: t.Statement | null | undefined): boolean => t.isBlockStatement(branch) && !branch.body.length;

/** Braces stay where they are quicker, or might change which `if` an `else` belongs to. */
function unbraced(branch: t.Statement): t.Statement {
  const only = t.isBlockStatement(branch) && branch.body.length === 1 ? branch.body[0] : undefined;
  const isSimple =
    only && !t.isIfStatement(only) && !t.isLoop(only) && !t.isDeclaration(only) && !contains(only, t.isFunction);
  return isSimple && sizeOf(only) < WORTH_BRACES ? only : branch;
}

function tidyBranches(node: t.IfStatement): void {
  if (isEmpty(node.alternate)) node.alternate = null;
  if (isEmpty(node.consequent) && node.alternate) {
    const { test } = node;
    node.test = t.isUnaryExpression(test, { operator: '!' }) ? test.argument : t.unaryExpression('!', test);
    [node.consequent, node.alternate] = [node.alternate, null];
  }
  node.consequent = unbraced(node.consequent);
  node.alternate &&= unbraced(node.alternate);
}

/** On Espruino only `for in` could tell. */
function methodShortcuts(program: t.Program): t.Statement[] {
  if (contains(program, t.isForInStatement)) return [];
  const declared = variablesOf(program);
  const isBusy = (name: string): boolean =>
    contains(program, (node) => t.isMemberExpression(node) && keyOf(node) === name && runsOf(node) >= LEAST_RUNS);
  const shortcuts = BUSY_METHODS.filter(({ type }) => !declared.has(type)).flatMap(({ type, sample, names }) =>
    names.filter(isBusy).map((name) => `${type}.prototype.${name} = ${sample}.${name};`),
  );
  return statementsOf(shortcuts.join(''));
}

export function arrange(program: t.Program): void {
  const hottest = hottestFirst(program);
  // To declare a function, Espruino searches the globals ten times as slowly as for a `var`.
  program.body = program.body.map(asVariable);
  t.traverseFast(program, (node) => {
    if (t.isBlock(node)) node.body = joinDeclarations(node.body);
    if (t.isIfStatement(node)) tidyBranches(node);
  });
  const declared = (variables: t.VariableDeclarator[]) =>
    variables.length ? [t.variableDeclaration('var', variables)] : [];
  const mentions = CLASSES.map((name) => t.expressionStatement(t.unaryExpression('typeof', t.identifier(name))));
  program.body.push(...methodShortcuts(program));
  program.body.unshift(
    ...declared(hottest.slice(0, BEFORE_CLASSES)),
    ...mentions,
    ...declared(hottest.slice(BEFORE_CLASSES)),
  );
}
