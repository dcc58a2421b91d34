// Deletes the globals that only the program's first run needs. Even a name without a value takes a variable block.
import * as t from '@babel/types';
import { isOnlyCalled } from './nest';
import { LETTERS } from './shrink';
import { statementsOf } from './syntax';
import { namesIn, renameVariables, variablesOf } from './variables';

/** Their names are this and a letter, so that the list of them is a short string. */
const PREFIX = '$';

function bootGlobals(program: t.Program): string[] {
  const globals = [...variablesOf(program)].filter(([, { owner }]) => owner === program);
  const atBoot = new Set<t.Node>([program]);
  const names = new Set<string>();
  for (let count = -1; names.size > count;) {
    count = names.size;
    for (const [name, variable] of globals) {
      if (![...variable.reads, ...variable.writes].every(({ within }) => atBoot.has(within))) continue;
      names.add(name);
      if (isOnlyCalled(variable)) atBoot.add(variable.declarations[0]);
    }
  }
  return [...names];
}

/** Returns their names, which must not be changed again. */
export function releaseBootGlobals(program: t.Program, given: string[]): string[] {
  const taken = new Set([...namesIn(program), ...variablesOf(program).keys(), ...given]);
  const letters = LETTERS.filter((letter) => !taken.has(PREFIX + letter));
  const released = bootGlobals(program).slice(0, letters.length);
  if (!released.length || variablesOf(program).has('global')) return [];
  const names = released.map((_, at) => PREFIX + letters[at]);
  renameVariables(program, new Map(released.map((name, at) => [name, names[at]])));
  const list = JSON.stringify(letters.slice(0, names.length).join(''));
  const deletion = `${list}.split("").forEach(function (letter$) { delete global["${PREFIX}" + letter$]; })`;
  program.body.push(...statementsOf(deletion));
  return names;
}
