// Puts right three things that Espruino does differently. It hoists no `var`, it reads the left of `a + b` after the right,
// and `f().field` throws if the field holds `undefined` and nothing else refers to the object.
import * as t from '@babel/types';
import { runsOf, setRuns } from './heat';
import { isSteady } from './inline';
import { flattened, freshName } from './normalise';
import { contains, isNumber, isWritten, keyOf, transform } from './syntax';
import { namesIn, onlyDeclaration, variablesOf, type Owner, type Variables } from './variables';

/** The variables that some code may assign, by name, and these two special marks. */
const [ANY_FIELD, ANYTHING] = ['.', '*'];

/** Built-ins that call nothing back, under their own names or another. */
function isHarmless(callee: t.Node | null | undefined, variables: Variables): boolean {
  const declaration = t.isIdentifier(callee) && onlyDeclaration(variables.get(callee.name));
  if (declaration) return t.isVariableDeclarator(declaration) && isHarmless(declaration.init, variables);
  const isBuiltIn = (node: t.Node | null | undefined, name: string) =>
    t.isIdentifier(node, { name }) && !variables.has(name);
  return (
    isBuiltIn(callee, 'getTime') ||
    (t.isMemberExpression(callee) && isBuiltIn(callee.object, 'Math') && Boolean(keyOf(callee)))
  );
}

/** A call that cannot be followed is taken to change everything. */
function assignedBy(root: t.Node, variables: Variables, found = new Set<string | t.Node>()): Set<string | t.Node> {
  t.traverse(root, (node, ancestors) => {
    const parent = ancestors.at(-1)?.node;
    if (parent && isWritten(node, parent)) found.add(t.isIdentifier(node) ? node.name : ANY_FIELD);
    if (!(t.isCallExpression(node) || t.isNewExpression(node)) || found.has(ANYTHING)) return;
    const callee = t.isIdentifier(node.callee) && onlyDeclaration(variables.get(node.callee.name));
    if (callee && t.isFunctionDeclaration(callee)) {
      if (!found.has(callee)) assignedBy(callee.body, variables, found.add(callee));
    } else if (!isHarmless(node.callee, variables)) {
      found.add(ANYTHING);
    }
  });
  return found;
}

/** The variables and fields that an expression hands on unread. */
function readLate(node: t.Node): t.Node[] {
  if (t.isConditionalExpression(node)) return [node.consequent, node.alternate].flatMap(readLate);
  if (t.isLogicalExpression(node)) return [node.left, node.right].flatMap(readLate);
  if (t.isSequenceExpression(node)) return readLate(node.expressions.at(-1)!);
  if (t.isAssignmentExpression(node)) return [node.left];
  return t.isUpdateExpression(node) && node.prefix ? [node.argument] : [node];
}

function mayChange(early: t.Node, late: t.Node, variables: Variables): boolean {
  return readLate(early).some((operand) => {
    const isVariable = t.isIdentifier(operand);
    if (isVariable ? isSteady(operand, late, variables) : !t.isMemberExpression(operand)) return false;
    const assigned = assignedBy(late, variables);
    return assigned.has(ANYTHING) || assigned.has(isVariable ? operand.name : ANY_FIELD);
  });
}

/** `keep` stores a value in a new variable, and returns that assignment. */
function readEarly(node: t.Node, variables: Variables, keep: (value: t.Node) => t.AssignmentExpression): void {
  if (t.isBinaryExpression(node) && mayChange(node.left, node.right, variables)) node.left = keep(node.left);
  if (t.isMemberExpression(node) && node.computed && mayChange(node.object, node.property, variables))
    node.object = keep(node.object);
  if (!t.isAssignmentExpression(node) || node.operator === '=' || !mayChange(node.left, node.right, variables)) return;
  const read = t.cloneNode(node.left);
  if (t.isMemberExpression(node.left) && t.isMemberExpression(read)) {
    for (const part of node.left.computed ? (['object', 'property'] as const) : (['object'] as const)) {
      const kept = (node.left[part] = keep(node.left[part]));
      read[part] = t.cloneNode(kept.left as t.Identifier);
    }
  }
  node.right = t.binaryExpression(node.operator.slice(0, -1) as '+', keep(read), node.right);
  node.operator = '=';
}

/** Adds to `found` those of `undeclared` that are named where their declaration may not have run. */
function findUndeclared(node: t.Node, undeclared: Set<string>, found: Set<string>): void {
  if (t.isVariableDeclaration(node)) {
    for (const { id, init } of node.declarations) {
      if (init) findUndeclared(init, undeclared, found);
      undeclared.delete((id as t.Identifier).name);
    }
  } else if (t.isStatement(node) && !t.isFunction(node) && contains(node, t.isVariableDeclaration)) {
    const inside = new Set(undeclared);
    const fields = node as unknown as Record<string, t.Node | t.Node[] | null>;
    // What a statement declares counts only inside it, as it may not run to its end.
    for (const part of t.VISITOR_KEYS[node.type].flatMap((key) => fields[key] ?? []))
      findUndeclared(part, inside, found);
  } else {
    for (const name of namesIn(node)) if (undeclared.has(name)) found.add(name);
  }
}

const isNew = (value: t.Node): boolean =>
  t.isCallExpression(value) || t.isNewExpression(value) || t.isObjectExpression(value) || t.isArrayExpression(value);

/** An array's length and elements are not affected, unless a field of that element is read in turn. */
function readsNewObject(node: t.Node, parent: t.Node): node is t.MemberExpression {
  if (!t.isMemberExpression(node) || isWritten(node, parent) || t.isCallExpression(parent, { callee: node }))
    return false;
  const isOfArray = node.computed ? isNumber(node.property) : keyOf(node) === 'length';
  return (!isOfArray || t.isMemberExpression(parent)) && readLate(node.object).some(isNew);
}

/** Turns `f().field` into `readField(f(), 'field')`. The parameter keeps the object alive until its field has been read. */
function readFieldsByCall(program: t.Program): void {
  const [reader, object, key] = ['readField', 'object', 'key'].map(freshName);
  const reads: t.Node[] = [];
  transform(program, (node, parent) => {
    if (!readsNewObject(node, parent)) return node;
    const field = node.computed ? (node.property as t.Expression) : t.stringLiteral(keyOf(node)!);
    const call = t.callExpression(t.identifier(reader), [node.object as t.Expression, field]);
    reads.push(node);
    return { ...call, extra: node.extra, loc: node.loc };
  });
  if (!reads.length) return;
  const body = t.returnStatement(t.memberExpression(t.identifier(object), t.identifier(key), true));
  const parameters = [t.identifier(object), t.identifier(key)];
  const declaration = t.functionDeclaration(t.identifier(reader), parameters, t.blockStatement([body]));
  const runs = reads.reduce((sum, read) => sum + runsOf(read), 0);
  setRuns(declaration, () => runs);
  program.body.unshift(declaration);
}

export function repair(program: t.Program): void {
  readFieldsByCall(program);
  const variables = variablesOf(program);
  const toDeclare = new Map<Owner, Set<string>>();
  const listOf = (owner: Owner): Set<string> => toDeclare.get(owner) ?? toDeclare.set(owner, new Set()).get(owner)!;

  const locals = new Map<Owner, Set<string>>();
  for (const [name, { owner, declarations }] of variables) {
    if (owner !== program && declarations.every((one) => t.isVariableDeclarator(one)))
      locals.set(owner, (locals.get(owner) ?? new Set()).add(name));
  }
  for (const [owner, names] of locals) findUndeclared(owner.body as t.BlockStatement, names, listOf(owner));

  t.traverse(program, {
    exit(node, ancestors) {
      readEarly(node, variables, (value) => {
        const name = freshName('early');
        listOf((ancestors.findLast((up) => t.isFunction(up.node))?.node ?? program) as Owner).add(name);
        return t.inherits(t.assignmentExpression('=', t.identifier(name), value as t.Expression), value);
      });
    },
  });

  for (const [owner, names] of toDeclare) {
    const block = t.isProgram(owner) ? owner : (owner.body as t.BlockStatement);
    const declarations = [...names].map((name) =>
      t.variableDeclaration('var', [t.variableDeclarator(t.identifier(name))]),
    );
    block.body = flattened([...declarations, ...block.body]);
  }
}
