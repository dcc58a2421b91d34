// Makes an ES5 script small and quick for Espruino. It keeps all that the script does, but for the names and text of its
// functions, the wording of errors, and the sight of its globals from outside.
import * as t from '@babel/types';
import { minify } from 'terser';
import { arrange } from './arrange';
import { collapseVariables } from './collapse';
import { shortenFields } from './fields';
import { fold } from './fold';
import { isCold, markHeat, runsOf, type Heat } from './heat';
import { inline, type Policy } from './inline';
import { isMarkedForJit, jitProblems, markForJit } from './jit';
import { mergeColdFunctions } from './merge';
import { nestColdFunctions } from './nest';
import { normalise } from './normalise';
import type { Stage } from './origins';
import { releaseBootGlobals } from './release';
import { aliasCommonWords, aliasTypedArrays, packStrings, shortenColdBooleans, shortestNames } from './shrink';
import { specialise } from './specialise';
import { splitRecords } from './split';
import { contains, parseScript, printMapped } from './syntax';
import { tightenColdBranches } from './tighten';
import { namesIn, variablesOf } from './variables';

/** Recursion among several functions could otherwise be unrolled for ever. */
const MOST_ROUNDS = 24;
/** These are the best that the bench has shown. With the JIT a copy in a busy function takes RAM, and any other does not. */
const BYTE_PRICES = { withoutJit: 0.2, compiled: 0.3, interpreted: 0.08 };
/** A function that runs this often for a press is likely to be compiled. */
const BUSY_RUNS = 0.1;
/** Espruino's own globals that are as short as the names that Terser makes up. */
const RESERVED = ['of', 'E', ...[...'ABCDEFGH'].flatMap((port) => [...'0123456789'].map((pin) => port + pin))];

export interface Tuning {
  heat: Heat;
  /** How much of the program the JIT may compile; 0 on a board without one. */
  jitCharacters: number;
  /** Globals that the script finds declared. */
  given?: string[];
}

export async function optimise(source: string, { heat, jitCharacters, given = [] }: Tuning): Promise<Stage> {
  const file = parseScript(source);
  const { program } = file;
  normalise(file);
  markHeat(program, heat);

  const declared = variablesOf(program);
  const builtIns = new Set(namesIn(program).filter((name) => !declared.has(name) && !given.includes(name)));
  const isDeclared = (name: string): boolean => !builtIns.has(name);
  const mayJoin: Policy['mayJoin'] = (caller, callee) => {
    if (t.isProgram(caller) || !(isMarkedForJit(caller) || (jitCharacters && !isCold(caller.body)))) return true;
    // Joining must not keep from the JIT a caller that it would take, or a loop, where it gains the most.
    const [callerSuits, calleeSuits] = [caller, callee].map((one) => !jitProblems(one, isDeclared).length);
    return callerSuits ? calleeSuits : !contains(callee, t.isLoop);
  };
  const bytePrice: Policy['bytePrice'] = (caller) => {
    if (!jitCharacters) return BYTE_PRICES.withoutJit;
    return !t.isProgram(caller) && runsOf(caller.body) >= BUSY_RUNS ? BYTE_PRICES.compiled : BYTE_PRICES.interpreted;
  };
  const policy = { mayJoin, bytePrice };
  while (fold(program));
  specialise(program);
  fold(program);
  splitRecords(program);
  for (let round = 0; round < MOST_ROUNDS && (fold(program) || inline(program, policy)); round++);
  fold(program);
  collapseVariables(program);
  markForJit(program, jitCharacters, isDeclared);
  shortenFields(program);
  nestColdFunctions(program);
  const released = releaseBootGlobals(program, given);
  mergeColdFunctions(program, released);
  aliasTypedArrays(program);
  aliasCommonWords(program);
  packStrings(program);
  shortenColdBooleans(program);
  tightenColdBranches(program);
  arrange(program);

  // Terser only shortens names: its `compress` writes forms that Espruino runs wrongly.
  const printed = printMapped(file);
  const reserved = [...RESERVED, ...given, ...released];
  const names = [...shortestNames(program, [...reserved, ...builtIns])].map(([name, short]) => [`$${name}`, short]);
  const { code, map } = await minify(printed.code, {
    ecma: 5,
    compress: false,
    mangle: { toplevel: true, reserved },
    nameCache: { vars: { props: Object.fromEntries(names) } },
    format: { ascii_only: true },
    sourceMap: true,
  });
  return { code: code!, maps: [map as string, ...printed.maps] };
}
