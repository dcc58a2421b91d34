// Which of the program's own objects each expression can be, and which of them code beyond the program can see.
import * as t from '@babel/types';
import { isNumber, keyOf } from './syntax';
import { seesItsCall, type Variables } from './variables';

/** Stands for every value that is not followed: primitives, and all that comes from outside. */
const OTHER = 'other';
/** All of an array's elements count as one field. */
const ELEMENTS = '[]';

type Made = t.ObjectExpression | t.ArrayExpression | t.Function;
type Value = Made | typeof OTHER;

export interface Flow {
  /** The object literals that the object of a member expression can be. Undefined if it can be anything else. */
  recordsBehind(access: t.MemberExpression): t.ObjectExpression[] | undefined;
  /** The literals that can be among them, in either case. */
  recordsAmong(access: t.MemberExpression): t.ObjectExpression[];
  isPrivate(record: t.ObjectExpression): boolean;
}

/** A value escapes when it goes where it is not followed. It is then open to any use, as is all that it holds. */
export function flowOf(program: t.Program, variables: Variables): Flow {
  const slots = new Map<unknown, Map<string, Set<Value>>>();
  const escaped = new Set<Value>([OTHER]);
  const receivers = new Map<t.Node, Value[]>();
  const waiting = new Set<t.Function>();
  let hasGrown = true;

  const slot = (owner: unknown, name: string): Set<Value> => {
    if (!slots.has(owner)) slots.set(owner, new Map());
    if (!slots.get(owner)!.has(name)) slots.get(owner)!.set(name, new Set());
    return slots.get(owner)!.get(name)!;
  };
  const add = (set: Set<Value>, values: Iterable<Value>): void => {
    const { size } = set;
    for (const value of values) set.add(value);
    hasGrown ||= set.size > size;
  };
  const escape = (values: Iterable<Value>): Value[] => (add(escaped, values), [OTHER]);
  const variable = (name: t.Node): Set<Value> => slot(program, (name as t.Identifier).name);

  /** The slot that an access means on one value, if that is certain. */
  function fieldOf(value: Value, access: t.MemberExpression): Set<Value> | undefined {
    if (value === OTHER || escaped.has(value)) return undefined;
    if (t.isArrayExpression(value) && access.computed && isNumber(access.property)) return slot(value, ELEMENTS);
    const key = keyOf(access);
    if (t.isArrayExpression(value) && key === 'length') return slot(value, key).add(OTHER);
    if (key !== undefined && t.isObjectExpression(value) && slots.get(value)?.has(key)) return slot(value, key);
    return void escape([value]);
  }

  function fieldsOf(access: t.MemberExpression): (Set<Value> | undefined)[] {
    receivers.set(access, valuesOf(access.object));
    if (access.computed) valuesOf(access.property);
    return receivers.get(access)!.map((value) => fieldOf(value, access));
  }

  function assign(target: t.Node, values: Value[]): void {
    if (t.isMemberExpression(target)) for (const field of fieldsOf(target)) add(field ?? escaped, values);
    else add(variables.has((target as t.Identifier).name) ? variable(target) : escaped, values);
  }

  function call({ callee, arguments: given }: t.CallExpression): Value[] {
    const targets = valuesOf(callee);
    const values = given.map(valuesOf);
    return targets.flatMap((target) => {
      if (target === OTHER || !t.isFunction(target) || seenCalls.has(target)) {
        return escape([...(receivers.get(callee) ?? []), ...values.flat()]);
      }
      target.params.forEach((parameter, at) => add(variable(parameter), values[at] ?? []));
      return [...slot(target, 'return')];
    });
  }

  function record(node: t.ObjectExpression): Value[] {
    for (const field of node.properties) {
      const key = t.isObjectProperty(field) ? keyOf(field)! : '';
      add(slot(node, key), valuesOf(t.isObjectProperty(field) ? field.value : field));
      // The language itself calls getters, `toString` and `valueOf`.
      if (!key || key in Object.prototype) escape([node]);
    }
    return [node];
  }

  function valuesOf(node: t.Node | null | undefined): Value[] {
    if (!node || t.isNullLiteral(node)) return [];
    if (t.isIdentifier(node))
      return variables.has(node.name) || node.name === 'undefined' ? [...variable(node)] : [OTHER];
    if (t.isMemberExpression(node))
      return [...new Set(fieldsOf(node).flatMap((field): Value[] => [...(field ?? [OTHER])]))];
    if (t.isCallExpression(node)) return [...new Set(call(node))];
    if (t.isObjectExpression(node)) return record(node);
    if (t.isArrayExpression(node)) return (add(slot(node, ELEMENTS), node.elements.flatMap(valuesOf)), [node]);
    if (t.isFunction(node)) {
      if ('id' in node && node.id) add(variable(node.id), [node]);
      waiting.add(node);
      return [node];
    }
    if (t.isLogicalExpression(node)) return [...valuesOf(node.left), ...valuesOf(node.right)];
    if (t.isConditionalExpression(node))
      return (valuesOf(node.test), [...valuesOf(node.consequent), ...valuesOf(node.alternate)]);
    if (t.isSequenceExpression(node)) return node.expressions.map(valuesOf).at(-1)!;
    if (t.isUpdateExpression(node)) return (assign(node.argument, [OTHER]), [OTHER]);
    if (t.isAssignmentExpression(node)) {
      const values = valuesOf(node.right);
      const result: Value[] = node.operator === '=' ? values : [OTHER];
      assign(node.left, result);
      return result;
    }
    if (t.isNewExpression(node)) return escape([node.callee, ...node.arguments].flatMap(valuesOf));
    if (t.isBinaryExpression(node)) {
      const values = [node.left, node.right].flatMap(valuesOf);
      return /^in/.test(node.operator) ? escape(values) : [OTHER];
    }
    if (t.isUnaryExpression(node)) {
      valuesOf(node.argument);
      if (node.operator === 'delete') escape(receivers.get(node.argument) ?? []);
    }
    return [OTHER];
  }

  function run(node: t.Node, within: t.Node): void {
    if (t.isExpression(node) || t.isFunctionDeclaration(node)) return void valuesOf(node);
    if (t.isVariableDeclarator(node)) return assign(node.id, valuesOf(node.init));
    if (t.isReturnStatement(node)) return add(slot(within, 'return'), valuesOf(node.argument));
    if (t.isThrowStatement(node)) return void escape(valuesOf(node.argument));
    if (t.isCatchClause(node)) assign(node.param!, [OTHER]);
    if (t.isForInStatement(node)) {
      assign(
        t.isVariableDeclaration(node.left) ? node.left.declarations[0].id : node.left,
        escape(valuesOf(node.right)),
      );
    }
    const children = t.VISITOR_KEYS[node.type].flatMap(
      (key) => (node as unknown as Record<string, t.Node | t.Node[]>)[key] ?? [],
    );
    for (const child of children) run(child, within);
  }

  const seenCalls = new Set<t.Node>();
  t.traverseFast(program, (node) => void (t.isFunction(node) && seesItsCall(node) && seenCalls.add(node)));
  while (hasGrown) {
    hasGrown = false;
    run(program, program);
    for (const one of waiting) {
      if (seenCalls.has(one)) escape([one]);
      run(one.body, one);
    }
    for (const value of escaped) {
      for (const held of slots.get(value)?.values() ?? []) escape(held);
      if (value !== OTHER && t.isFunction(value))
        for (const parameter of value.params) add(variable(parameter), [OTHER]);
    }
  }

  const isRecord = (value: Value): value is t.ObjectExpression => value !== OTHER && t.isObjectExpression(value);
  const isPrivate = (value: Value): boolean => !escaped.has(value);
  const recordsAmong = (access: t.Node): t.ObjectExpression[] => (receivers.get(access) ?? []).filter(isRecord);
  return {
    isPrivate,
    recordsAmong,
    recordsBehind: (access) =>
      receivers.get(access)?.every((value) => isRecord(value) && isPrivate(value)) ? recordsAmong(access) : undefined,
  };
}
