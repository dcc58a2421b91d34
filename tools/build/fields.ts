// Gives short keys, the busiest first, to the fields of objects that only the program itself can see.
import * as t from '@babel/types';
import { flowOf, type Flow } from './flow';
import { isConstant } from './fold';
import { runsOf } from './heat';
import { isMarkedForJit } from './jit';
import { LETTERS } from './shrink';
import { contains, keyOf } from './syntax';
import { variablesOf, type Variables } from './variables';

/** Through these a program can change what every object inherits. */
const INHERITANCE = ['prototype', '__proto__', 'constructor', 'getPrototypeOf'];

/** The private records that share no access with anything else. Those accesses can all be rewritten. */
function sealedRecords(program: t.Program, accesses: t.MemberExpression[], flow: Flow): Set<t.ObjectExpression> {
  const sealed = new Set<t.ObjectExpression>();
  t.traverseFast(program, (node) => void (t.isObjectExpression(node) && flow.isPrivate(node) && sealed.add(node)));
  for (let size = Infinity; sealed.size < size;) {
    size = sealed.size;
    for (const access of accesses) {
      if (flow.recordsBehind(access)?.every((record) => sealed.has(record))) continue;
      for (const record of flow.recordsAmong(access)) sealed.delete(record);
    }
  }
  return sealed;
}

/** Such values can be worked out in any order. */
function onlyReads(node: t.Node, flow: Flow, variables: Variables): boolean {
  if (t.isLogicalExpression(node)) return [node.left, node.right].every((side) => onlyReads(side, flow, variables));
  if (t.isMemberExpression(node))
    return Boolean(flow.recordsBehind(node)?.length) && onlyReads(node.object, flow, variables);
  return isConstant(node) || t.isFunction(node) || (t.isIdentifier(node) && variables.has(node.name));
}

const shortName = (place: number): string =>
  LETTERS[place % LETTERS.length] + (Math.floor(place / LETTERS.length) || '');

/** Compiled code finds a field sooner by a number, and interpreted code by a name. Each field has what suits most uses. */
export function shortenFields(program: t.Program): void {
  if (contains(program, (node) => t.isMemberExpression(node) && INHERITANCE.includes(keyOf(node) ?? ''))) return;
  const variables = variablesOf(program);
  const flow = flowOf(program, variables);
  const everyAccess: t.MemberExpression[] = [];
  t.traverseFast(program, (node) => void (t.isMemberExpression(node) && everyAccess.push(node)));
  const records = sealedRecords(program, everyAccess, flow);
  const accesses = everyAccess.filter((access) => flow.recordsAmong(access).some((record) => records.has(record)));
  const fieldsOf = (record: t.ObjectExpression) => record.properties as t.ObjectProperty[];

  const runs = new Map([...records].flatMap(fieldsOf).map((field) => [keyOf(field), 0]));
  for (const access of accesses) runs.set(keyOf(access), runs.get(keyOf(access))! + runsOf(access) + 1e-9);
  const ranking = [...runs].sort(([, a], [, b]) => b - a).map(([name]) => name);
  const rankOf = (node: t.MemberExpression | t.ObjectProperty): number => ranking.indexOf(keyOf(node));
  const compiled = new Set<t.Node>();
  t.traverseFast(
    program,
    (node) => void (isMarkedForJit(node) && t.traverseFast(node, (part) => void compiled.add(part))),
  );
  const leanings = ranking.map(() => 0);
  for (const access of accesses)
    leanings[rankOf(access)] += compiled.has(access) ? runsOf(access) : -runsOf(access) / 2;
  const named = ranking.flatMap((_, rank) => (leanings[rank] > 0 ? [] : rank));
  const keyFor = (rank: number) =>
    leanings[rank] > 0 ? t.numericLiteral(rank) : t.identifier(shortName(named.indexOf(rank)));

  for (const fields of [...records].map(fieldsOf)) {
    if (fields.every(({ value }) => onlyReads(value, flow, variables))) fields.sort((a, b) => rankOf(a) - rankOf(b));
    for (const field of fields) Object.assign(field, { key: keyFor(rankOf(field)), shorthand: false });
  }
  for (const access of accesses) {
    access.property = keyFor(rankOf(access));
    access.computed = t.isNumericLiteral(access.property);
  }
}
