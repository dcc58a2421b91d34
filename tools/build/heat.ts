// How often each part of a program runs. It guides what is made quick, and never changes what the program does.
import * as t from '@babel/types';
import { transform } from './syntax';

/** For a node that can run more or less often than the one around it: its runs for each press of a game. */
export type Heat = (node: t.Node) => number | undefined;

/** Code that runs less often has no part in play: a few times in a whole game, at most. */
export const LEAST_RUNS_IN_PLAY = 0.0004;

/** What one run counts for outside play: at boot, on the pages and in saving. */
export const RUN_OUTSIDE_PLAY = 0.000001;

export const isCold = (node: t.Node): boolean => runsOf(node) < LEAST_RUNS_IN_PLAY;

export function runsOf(node: t.Node): number {
  return (node.extra?.runs as number | undefined) ?? 0;
}

export function setRuns(root: t.Node, runs: (node: t.Node) => number): void {
  t.traverseFast(root, (node) => void (node.extra = { ...node.extra, runs: runs(node) }));
}

function isCounted(node: t.Node, parent: t.Node): boolean {
  if (t.isStatement(node)) return !t.isFunctionDeclaration(node) && !(t.isLoop(parent) && parent.body !== node);
  if (t.isConditionalExpression(parent)) return parent.test !== node;
  if (t.isLogicalExpression(parent)) return parent.right === node;
  return t.isLoop(parent) && 'test' in parent && parent.test === node;
}

/** Has a normalised program call `counter(n)` whenever it runs the nth of the nodes returned. */
export function addCounters(program: t.Program, counter: string): t.Node[] {
  const counted: t.Node[] = [];
  transform(program, (node, parent) => {
    if (!isCounted(node, parent)) return node;
    const count = t.callExpression(t.identifier(counter), [t.numericLiteral(counted.push(node) - 1)]);
    if (t.isExpression(node)) return t.sequenceExpression([count, node]);
    const statements = t.isBlockStatement(node) ? node.body : [node as t.Statement];
    return t.blockStatement([t.expressionStatement(count), ...statements]);
  });
  return counted;
}

export function markHeat(program: t.Program, heat: Heat): void {
  t.traverse(program, (node, ancestors) => {
    const parent = ancestors.at(-1)?.node;
    const inherited = parent && !t.isFunction(parent) ? runsOf(parent) : 0;
    node.extra = { ...node.extra, runs: (parent && isCounted(node, parent) ? heat(node) : undefined) ?? inherited };
  });
}
