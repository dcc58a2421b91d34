// A function takes about five variable blocks from the time it is declared. Inside another, it takes none until that runs.
import * as t from '@babel/types';
import { runsOf } from './heat';
import { isMarkedForJit } from './jit';
import { contains } from './syntax';
import { onlyDeclaration, variablesOf, type Variable } from './variables';

/** A function that runs more often than this for a press should not have to declare others first. */
const MOST_RUNS = 0.01;

export function isOnlyCalled(variable: Variable): boolean {
  return (
    t.isFunctionDeclaration(onlyDeclaration(variable)) &&
    variable.reads.every(({ node, parent }) => t.isCallExpression(parent) && parent.callee === node)
  );
}

/** Moves each function that is only ever called, and only within one cold function, into that one. */
export function nestColdFunctions(program: t.Program): void {
  const variables = variablesOf(program);
  const homes = new Map<t.Node, t.Statement>();
  for (const statement of program.body) t.traverseFast(statement, (node) => void homes.set(node, statement));

  for (let count = Infinity; program.body.length < count;) {
    count = program.body.length;
    program.body = program.body.filter((guest) => {
      const variable = t.isFunctionDeclaration(guest) ? variables.get(guest.id!.name)! : undefined;
      if (!variable || !isOnlyCalled(variable) || isMarkedForJit(guest)) return true;
      // A closure that it made would keep all of the host's variables alive.
      if (contains((guest as t.FunctionDeclaration).body, t.isFunctionExpression)) return true;
      const [host, rival] = new Set(variable.reads.map(({ node }) => homes.get(node)));
      if (rival || host === guest || !t.isFunctionDeclaration(host)) return true;
      if (isMarkedForJit(host) || runsOf(host.body) > MOST_RUNS) return true;
      host.body.body.unshift(guest);
      t.traverseFast(guest, (node) => void homes.set(node, host));
      return false;
    });
  }
}
