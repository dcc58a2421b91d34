// Gives every variable a short name, and the shortest to the busiest: Espruino reads a name each time that it runs it.
import * as t from '@babel/types';
import { runsOf } from './heat';
import { namesIn, renameVariables, variablesOf, type Owner, type Variable } from './variables';

/** A character of a name costs as much time, on the average press, as this many bytes are worth. */
const BYTES_A_RUN = 40;
/** `E` is Espruino's, and so are its pins, which have digits. */
const LETTERS = [...'abcdefghijklmnopqrstuvwxyzABCDFGHIJKLMNOPQRSTUVWXYZ_$'];
const KEYWORDS = ['do', 'if', 'in', 'of'];
const SHORT_NAMES = [...LETTERS, ...LETTERS.flatMap((first) => LETTERS.map((second) => first + second))];

const worthOf = ({ reads, writes }: Variable): number =>
  [...reads, ...writes].reduce((sum, { node }) => sum + 1 + BYTES_A_RUN * runsOf(node), 0);

export function shortenNames(program: t.Program, given: string[]): void {
  const owned = new Map<Owner, string[]>();
  const ranked = [...variablesOf(program)].map(([name, variable]) => ({
    name,
    owner: variable.owner,
    worth: worthOf(variable),
  }));
  for (const { name, owner } of ranked.sort((a, b) => b.worth - a.worth))
    owned.set(owner, [...(owned.get(owner) ?? []), name]);

  const own = new Set(ranked.map(({ name }) => name));
  const names = new Map<string, string>();
  t.traverseFast(program, (owner) => {
    if (!owned.has(owner as Owner)) return;
    const fromOutside = namesIn(owner).map((name) => (own.has(name) ? names.get(name) : name));
    const taken = new Set([...KEYWORDS, ...given, ...fromOutside]);
    let next = 0;
    for (const name of owned.get(owner as Owner)!) {
      while (taken.has(SHORT_NAMES[next])) next++;
      names.set(name, SHORT_NAMES[next++] ?? `$$${next}`);
    }
  });
  renameVariables(program, names);
}
