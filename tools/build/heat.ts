// How often each part of a program runs. It guides what is made quick, and never changes what the program does.
import * as t from '@babel/types';
import { COUNTER, Thrown } from '../../sim/profiling';
import { print, Refusal, transform } from './syntax';

/** Given a program that calls `COUNTER` with numbers below `length`: how often it does with each, for a press of a game. */
export type Measure = (counted: string, length: number) => number[];

/** Code that runs less often has no part in play: a few times in a whole game, at most. */
export const LEAST_RUNS_IN_PLAY = 0.0004;

/** The weight of one run outside play, such as at boot or when a game is paused or ends. */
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

function withCounters(program: t.Program): string {
  const copy = t.cloneNode(program, true, true);
  let length = 0;
  transform(copy, (node, parent) => {
    if (!isCounted(node, parent)) return node;
    const count = t.callExpression(t.identifier(COUNTER), [t.numericLiteral(length++)]);
    if (t.isExpression(node)) return t.sequenceExpression([count, node]);
    return t.blockStatement([
      t.expressionStatement(count),
      ...(t.isBlockStatement(node) ? node.body : [node as t.Statement]),
    ]);
  });
  return print(copy);
}

/** Notes on each node of a normalised program how often it runs. */
export function markHeat(program: t.Program, measure: Measure): void {
  const counters = new Map<t.Node, number>();
  transform(program, (node, parent) => (isCounted(node, parent) && counters.set(node, counters.size), node));
  let runs: number[];
  try {
    runs = measure(withCounters(program), counters.size);
  } catch (error) {
    if (!(error instanceof Thrown)) throw error;
    throw new Refusal([
      { construct: `in a trial game it threw ${error.message}`, node: [...counters.keys()][error.lastStep] ?? program },
    ]);
  }
  t.traverse(program, (node, ancestors) => {
    const parent = ancestors.at(-1)?.node;
    const inherited = parent && !t.isFunction(parent) ? runsOf(parent) : 0;
    node.extra = { ...node.extra, runs: runs[counters.get(node)!] ?? inherited };
  });
}
