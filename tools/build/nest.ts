// A function takes about five variable blocks from the time it is declared. Inside another, it takes none until that runs.
import * as t from '@babel/types';
import type { MergeLimits } from '../../hardware/boards';
import { runsOf } from './heat';
import { isMarkedForJit } from './jit';
import { canMerge } from './merge';
import { contains } from './syntax';
import { isOnlyCalled, makesClosures, variablesOf } from './variables';

/** A function that runs more often than this for a press should not have to declare others first. */
const MOST_RUNS = 0.01;

/** Moves each function that is only ever called, and only within one cold function, into that one. */
export function nestColdFunctions(program: t.Program, limits: MergeLimits): void {
  const variables = variablesOf(program);
  const homes = new Map<t.Node, t.Statement>();
  for (const statement of program.body) t.traverseFast(statement, (node) => void homes.set(node, statement));

  const closureMakers = new Set(program.body.filter((node) => t.isFunctionDeclaration(node) && makesClosures(node)));

  for (let count = Infinity; program.body.length < count;) {
    count = program.body.length;
    program.body = program.body.filter((guest) => {
      if (!t.isFunctionDeclaration(guest)) return true;
      const variable = variables.get(guest.id!.name)!;
      if (!isOnlyCalled(variable) || isMarkedForJit(guest)) return true;
      // Once it is merged, it takes no memory even while its caller runs.
      if (canMerge(guest, variables, limits)) return true;
      // A closure that it made would keep all of the host's variables alive.
      if (contains(guest.body, t.isFunctionExpression)) return true;
      const [host, rival] = new Set(variable.reads.map(({ node }) => homes.get(node)));
      if (rival || host === guest || !t.isFunctionDeclaration(host)) return true;
      if (closureMakers.has(host) || isMarkedForJit(host) || runsOf(host.body) > MOST_RUNS) return true;
      host.body.body.unshift(guest);
      t.traverseFast(guest, (node) => void homes.set(node, host));
      return false;
    });
  }
}
