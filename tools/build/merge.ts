// Saves the variable blocks of small functions that seldom run, by making them branches of one, chosen by a number.
import * as t from '@babel/types';
import type { MergeLimits } from '../../hardware/boards';
import { isCold, RUN_OUTSIDE_PLAY, runsOf } from './heat';
import { freshName } from './normalise';
import { asVariable, sizeOf } from './syntax';
import { isOnlyCalled, renameVariables, seesItsCall, variablesOf, type Variables } from './variables';

/** A function that is called more often than this goes in a smaller group. */
const FEW_CALLS = 1.5;
/** A function that runs more often than this for a press is never merged, as the player would feel the delay. */
const MOST_RUNS_IN_PLAY = 0.01;

export function canMerge(node: t.FunctionDeclaration, variables: Variables, limits: MergeLimits): boolean {
  return (
    isOnlyCalled(variables.get(node.id!.name)!) &&
    runsOf(node.body) < MOST_RUNS_IN_PLAY &&
    sizeOf(node) <= 0.6 * (isCold(node.body) ? limits.outsidePlay : limits.inPlay) &&
    !node.body.directives.length &&
    !seesItsCall(node) &&
    node.params.every((parameter) => variables.get((parameter as t.Identifier).name)!.declarations.length === 1)
  );
}

function inGroups(functions: t.FunctionDeclaration[], limits: MergeLimits): t.FunctionDeclaration[][] {
  const groups: t.FunctionDeclaration[][] = [];
  let room = 0;
  for (const member of functions.toSorted((a, b) => runsOf(b.body) - runsOf(a.body))) {
    if (sizeOf(member) > room) {
      const share = Math.min(1, Math.sqrt((FEW_CALLS * RUN_OUTSIDE_PLAY) / runsOf(member.body)));
      room = Math.max(limits.inPlay, share * limits.outsidePlay);
      groups.push([]);
    }
    room -= sizeOf(member);
    groups.at(-1)!.push(member);
  }
  return groups.filter(({ length }) => length > 1);
}

/** Espruino reads the branches that it skips, at about 2 µs a character. So a group has a limit. */
export function mergeFunctions(program: t.Program, limits: MergeLimits): void {
  const variables = variablesOf(program);
  const mergeable = program.body
    .filter((node) => t.isFunctionDeclaration(node))
    .filter((node) => canMerge(node, variables, limits));
  for (const group of inGroups(mergeable, limits)) {
    const [name, choice] = [freshName('merged'), freshName('choice')];
    const shared = Array.from({ length: Math.max(...group.map(({ params }) => params.length)) }, () =>
      freshName('given'),
    );
    const branches = group.map(({ id, params, body }, number) => {
      renameVariables(body, new Map(params.map((parameter, at) => [(parameter as t.Identifier).name, shared[at]])));
      for (const { node, parent } of variables.get(id!.name)!.reads) {
        node.name = name;
        (parent as t.CallExpression).arguments.unshift(t.numericLiteral(number));
      }
      body.body = body.body.map(asVariable);
      const isChosen = t.binaryExpression('==', t.identifier(choice), t.numericLiteral(number));
      return t.ifStatement(isChosen, body);
    });
    const [host, ...guests] = group;
    host.id!.name = name;
    host.params = [choice, ...shared].map((parameter) => t.identifier(parameter));
    host.body = t.blockStatement(branches);
    program.body = program.body.filter((node) => !guests.includes(node as t.FunctionDeclaration));
  }
}
