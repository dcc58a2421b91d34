// A function that is always handed the same global record names that record itself, and takes one argument less.
import * as t from '@babel/types';
import { settledGlobals } from './fold';
import { isCold } from './heat';
import { isNumber, transform } from './syntax';
import { onlyDeclaration, renameVariables, seesItsCall, variablesOf, type Variables } from './variables';

/** Stands for an argument that is not always the same record. */
const VARIES = '';

function plainFunction(name: string, variables: Variables): t.FunctionDeclaration | undefined {
  const declaration = onlyDeclaration(variables.get(name));
  const isGlobal = t.isFunctionDeclaration(declaration) && t.isProgram(variables.get(name)!.owner);
  return isGlobal && !seesItsCall(declaration) ? declaration : undefined;
}

/** The names in an array of names that is only ever used as `table[+index](…)`. */
function callTable(name: string, value: t.Node | undefined, variables: Variables): string[] | undefined {
  if (
    !t.isArrayExpression(value) ||
    !value.elements.length ||
    !value.elements.every((element) => t.isIdentifier(element))
  )
    return undefined;
  const isOnlyCalled = variables
    .get(name)!
    .reads.every(
      ({ node, parent, grandparent }) =>
        t.isMemberExpression(parent, { object: node, computed: true }) &&
        isNumber(parent.property) &&
        t.isCallExpression(grandparent, { callee: parent }),
    );
  return isOnlyCalled ? value.elements.map((element) => element.name) : undefined;
}

/** Each call with the functions that it may run, for the functions that can be reached in no other way. */
function knownCalls(variables: Variables, settled: Map<string, t.Node>): Map<t.CallExpression, string[]> {
  const calls = new Map<t.CallExpression, string[]>();
  const tables = new Set<t.Node>();
  for (const [name, { reads }] of variables) {
    const entries = callTable(name, settled.get(name), variables);
    if (entries) tables.add(settled.get(name)!);
    for (const { node, parent, grandparent } of reads) {
      if (entries) calls.set(grandparent as t.CallExpression, entries);
      else if (t.isCallExpression(parent) && parent.callee === node) calls.set(parent, [name]);
    }
  }
  const isKnown = (name: string): boolean =>
    Boolean(plainFunction(name, variables)) &&
    variables
      .get(name)!
      .reads.every(({ node, parent }) => tables.has(parent) || t.isCallExpression(parent, { callee: node }));
  const known = new Set([...new Set([...calls.values()].flat())].filter(isKnown));
  return new Map([...calls].map(([call, names]) => [call, names.map((name) => (known.has(name) ? name : VARIES))]));
}

/** Returns whether there was any. */
export function specialise(program: t.Program): boolean {
  const variables = variablesOf(program);
  const settled = settledGlobals(program, variables);
  const calls = knownCalls(variables, settled);
  const functions = new Map(
    [...new Set([...calls.values()].flat())].map((name) => [
      name,
      plainFunction(name, variables)?.params as t.Identifier[] | undefined,
    ]),
  );
  // An argument goes by its parameter's name, or by its place where there is none. It is unset until a call says more.
  const slotOf = (name: string, at: number): string =>
    name === VARIES ? VARIES : (functions.get(name)![at]?.name ?? `${name} ${at}`);
  const records = new Map([[VARIES, VARIES]]);
  const parameters = new Set([...functions.values()].flatMap((params) => params?.map(({ name }) => name) ?? []));
  for (const name of parameters) if (!onlyDeclaration(variables.get(name))) records.set(name, VARIES);
  const recordOf = (value: t.Node | undefined): string | undefined => {
    if (!t.isIdentifier(value)) return VARIES;
    return t.isObjectExpression(settled.get(value.name))
      ? value.name
      : parameters.has(value.name)
        ? records.get(value.name)
        : VARIES;
  };

  const passings = [...calls].flatMap(([call, names]) => {
    const count = Math.max(call.arguments.length, ...names.map((name) => functions.get(name)?.length ?? 0));
    return Array.from({ length: count }, (_, at) => ({
      value: call.arguments[at],
      slots: names.map((name) => slotOf(name, at)),
    }));
  });
  for (let hasChanged = true; hasChanged;) {
    hasChanged = false;
    for (const { value, slots } of passings) {
      let record = recordOf(value);
      for (const other of slots.map((slot) => records.get(slot)))
        if (other !== undefined && other !== record) record = record === undefined ? other : VARIES;
      for (const slot of record === undefined ? [] : slots) {
        hasChanged ||= records.get(slot) !== record;
        records.set(slot, record!);
      }
    }
  }

  const fixed = new Map([...records].filter(([, record]) => record !== VARIES));
  for (const [call, [name]] of calls) call.arguments = call.arguments.filter((_, at) => !fixed.has(slotOf(name, at)));
  for (const [name, params] of functions)
    if (params) plainFunction(name, variables)!.params = params.filter((one) => !fixed.has(one.name));
  if (fixed.size) renameVariables(program, fixed);
  return fixed.size > 0;
}

/** That leaves callbacks such as `() => step(record)` with nothing to do but pass the call on. In play, the function takes their place. */
export function unwrapCallbacks(program: t.Program): void {
  const variables = variablesOf(program);
  transform(program, (node, parent) => {
    if (!t.isFunctionExpression(node) || !t.isCallExpression(parent) || isCold(node.body)) return node;
    const [only, other] = node.body.body;
    if (other || !t.isReturnStatement(only) || !t.isCallExpression(only.argument)) return node;
    const { callee, arguments: values } = only.argument;
    const count = t.isIdentifier(callee) ? plainFunction(callee.name, variables)?.params.length : undefined;
    const passesOn = node.params.every((parameter, at) => t.isNodesEquivalent(parameter, values[at]));
    return passesOn && count === node.params.length && count === values.length ? callee : node;
  });
}
