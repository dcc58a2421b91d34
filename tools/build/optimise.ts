// Makes an ES5 script quick for Espruino. It keeps all that the script does, but for the names, text and identity of its
// functions, the wording of errors, and the sight of its globals from outside.
import * as t from '@babel/types';
import type { MergeLimits } from '../../hardware/boards';
import { parseScript } from '../stored/script';
import { arrange } from './arrange';
import { checkProgram } from './check';
import { fold } from './fold';
import { isCold, markHeat, runsOf, type Measure } from './heat';
import { inline, type Policy } from './inline';
import { isMarkedForJit, isTooLargeForJit, jitProblems, markForJit } from './jit';
import { mergeFunctions } from './merge';
import { shortenNames } from './names';
import { nestColdFunctions } from './nest';
import { normalise } from './normalise';
import type { MappedCode } from './origins';
import { repair } from './repair';
import { specialise, unwrapCallbacks } from './specialise';
import { obstaclesToSplitting, splitRecords } from './split';
import { contains, printMapped, type Problem } from './syntax';
import { localsOf, makesClosures, namesIn, variablesOf } from './variables';

/** Recursion among several functions could otherwise be unrolled for ever. */
const MOST_ROUNDS = 24;
/** These are the best that the bench has shown. With the JIT a copy in a busy function takes RAM, and any other does not. */
const BYTE_PRICES = { withoutJit: 0.1, compiled: 0.3, interpreted: 0.08 };
/** A function that runs this often for a press is likely to be compiled. */
const BUSY_RUNS = 0.1;

export interface Tuning {
  measure: Measure;
  /** hardware/boards.ts explains these two. */
  jitCharacters: number;
  mergedCharacters: MergeLimits;
  /** Globals that the script finds declared. */
  given?: string[];
}

/** At the top level, a function that only makes a record gives way to that record. */
const MAKERS: Policy = {
  bytePrice: () => 0,
  mayJoin: (caller, { body: { body } }) =>
    t.isProgram(caller) && t.isReturnStatement(body[0]) && t.isObjectExpression(body[0].argument),
};

function policyFor(jitCharacters: number, isDeclared: (name: string) => boolean): Policy {
  return {
    mayJoin(caller, callee) {
      // The caller's closures would keep the callee's variables alive for as long as their screen is open.
      if (makesClosures(caller) && isCold(caller.body) && localsOf(callee).length > callee.params.length) return false;
      if (t.isProgram(caller) || !(isMarkedForJit(caller) || (jitCharacters && !isCold(caller.body)))) return true;
      // Joining must not keep from the JIT a caller that it would take, or a loop, where it gains the most.
      const [callerSuits, calleeSuits] = [caller, callee].map((one) => !jitProblems(one, isDeclared).length);
      return callerSuits ? calleeSuits && !isTooLargeForJit(caller, callee) : !contains(callee, t.isLoop);
    },
    bytePrice(caller) {
      if (!jitCharacters) return BYTE_PRICES.withoutJit;
      return !t.isProgram(caller) && runsOf(caller.body) >= BUSY_RUNS ? BYTE_PRICES.compiled : BYTE_PRICES.interpreted;
    },
  };
}

/** Takes each step in turn, until none changes anything. */
function repeat(...steps: (() => boolean)[]): void {
  for (let round = 0; round < MOST_ROUNDS && steps.filter((step) => step()).length; round++);
}

export function optimise(
  source: string,
  { measure, jitCharacters, mergedCharacters, given = [] }: Tuning,
): MappedCode & { warnings: Problem[] } {
  // A copy's nodes are laid out more alike than the parser's, and so are quicker to walk.
  const file = t.cloneNode(parseScript(source));
  const { program } = file;
  normalise(file);
  checkProgram(program, given);
  markHeat(program, measure);

  const declared = variablesOf(program);
  const builtIns = new Set(namesIn(program).filter((name) => !declared.has(name) && !given.includes(name)));
  const isDeclared = (name: string): boolean => !builtIns.has(name);
  const policy = policyFor(jitCharacters, isDeclared);
  repeat(() => inline(program, MAKERS));
  repeat(
    () => fold(program),
    () => specialise(program),
    () => splitRecords(program),
  );
  const warnings = obstaclesToSplitting(program);
  unwrapCallbacks(program);
  repeat(
    () => inline(program, policy),
    () => fold(program),
  );
  repair(program);
  markForJit(program, jitCharacters, isDeclared);
  checkProgram(program, given);
  nestColdFunctions(program, mergedCharacters);
  mergeFunctions(program, mergedCharacters);
  arrange(program);
  shortenNames(program, given);
  return { ...printMapped(file), warnings };
}
