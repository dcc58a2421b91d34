// Works out what does not depend on the run, and drops what can never matter.
import * as t from '@babel/types';
import { runsOf, setRuns } from './heat';
import { flattened } from './normalise';
import { isReferencePlace, isWritten, keyOf, print, transform } from './syntax';
import { namesIn, onlyDeclaration, variablesOf, type Variable, type Variables } from './variables';

export function isConstant(node: t.Node | null | undefined): boolean {
  if (t.isUnaryExpression(node, { operator: '-' })) return t.isNumericLiteral(node.argument);
  return (t.isLiteral(node) && !t.isRegExpLiteral(node)) || t.isIdentifier(node, { name: 'undefined' });
}

/** Evaluates an expression that consists only of constants and operators. */
const valueOf = (node: t.Node): unknown => new Function(`return ${print(node)}`)();

/** Making it cannot throw or change anything. */
function isInert(node: t.Node | null | undefined, variables: Variables): boolean {
  if (t.isArrayExpression(node)) return node.elements.every((element) => isInert(element, variables));
  if (t.isObjectExpression(node)) {
    return node.properties.every((property) => t.isObjectProperty(property) && isInert(property.value, variables));
  }
  return !node || isConstant(node) || t.isFunction(node) || (t.isIdentifier(node) && variables.has(node.name));
}

/** Adds the globals that this code names, and all that their declarations name in turn. */
function addReachable(root: t.Node, variables: Variables, reached: Set<string>): void {
  for (const name of namesIn(root)) {
    const variable = variables.get(name);
    if (reached.has(name) || !variable || !t.isProgram(variable.owner)) continue;
    reached.add(name);
    for (const declaration of variable.declarations) addReachable(declaration, variables, reached);
  }
}

/** For a constant, another name for a settled global, or a record of constants that is only read: what takes the place of each use. */
function replacementsFor({ reads }: Variable, value: t.Node, settled: Map<string, t.Node>): [t.Node, t.Node][] {
  if (isConstant(value) || (t.isIdentifier(value) && settled.has(value.name)))
    return reads.map(({ node }) => [node, value]);
  if (!t.isObjectExpression(value)) return [];
  const fields = new Map<string | undefined, t.Node>(
    value.properties.map((field) => (t.isObjectProperty(field) ? [keyOf(field), field.value] : ['', field])),
  );
  if (fields.has('__proto__') || ![...fields.values()].every(isConstant)) return [];
  const replacements = reads.flatMap(({ node, parent, grandparent }): [t.Node, t.Node][] => {
    const field = t.isMemberExpression(parent) && parent.object === node && fields.get(keyOf(parent));
    return field && !isWritten(parent, grandparent!) ? [[parent, field]] : [];
  });
  return replacements.length === reads.length ? replacements : [];
}

/** The globals that are given a value once, before anything that runs can reach them, with that value. */
export function settledGlobals(program: t.Program, variables: Variables): Map<string, t.Expression> {
  const reached = new Set<string>();
  const copied = new Set<string>();
  const settled = new Map<string, t.Expression>();
  for (const statement of program.body) {
    if (t.isFunctionDeclaration(statement)) continue;
    if (merelyDeclared(statement, variables)) for (const name of namesIn(statement)) copied.add(name);
    else addReachable(statement, variables, reached);
    if (!t.isVariableDeclaration(statement)) continue;
    const [{ id, init }] = statement.declarations;
    const { name } = id as t.Identifier;
    if (init && !reached.has(name) && !copied.has(name) && onlyDeclaration(variables.get(name)))
      settled.set(name, init);
  }
  return settled;
}

/** The variables that a function, before it does anything else, makes other names for settled globals. */
function localAliases(variables: Variables, settled: Map<string, t.Node>): [string, t.Node][] {
  const aliases: [string, t.Node][] = [];
  for (const { body } of new Set([...variables.values()].map(({ owner }) => owner))) {
    const named = new Set<string>();
    for (const statement of t.isBlockStatement(body as t.Node) ? (body as t.BlockStatement).body : []) {
      if (t.isFunctionDeclaration(statement)) continue;
      if (!t.isVariableDeclaration(statement) || !merelyDeclared(statement, variables)) break;
      const [{ id, init }] = statement.declarations;
      const { name } = id as t.Identifier;
      if (!t.isIdentifier(init)) break;
      if (settled.has(init.name) && onlyDeclaration(variables.get(name)) && !named.has(name))
        aliases.push([name, init]);
      named.add(init.name);
    }
  }
  return aliases;
}

/** Espruino reads a long fraction inexactly, and Infinity, NaN and -0 have no literal. Those are left to the board. */
function literalFor(value: unknown): t.Expression | undefined {
  const isExact = typeof value !== 'number' || (Number.isSafeInteger(value) && !Object.is(value, -0));
  return isExact ? t.valueToNode(value) : undefined;
}

function declaredIn(root: t.Node): string[] {
  const names: string[] = [];
  t.traverseFast(root, (node) => void (t.isVariableDeclarator(node) && names.push((node.id as t.Identifier).name)));
  return names;
}

/** Code that never runs may still declare a variable for the code around it. */
function canDrop(statements: t.Statement[], variables: Variables): boolean {
  const inside = new Set<t.Node>();
  for (const statement of statements) t.traverseFast(statement, (node) => void inside.add(node));
  return statements.flatMap(declaredIn).every((name) => {
    const { reads, writes } = variables.get(name)!;
    return [...reads, ...writes].every(({ node }) => inside.has(node));
  });
}

function simplified(node: t.Node, parent: t.Node, variables: Variables): t.Node {
  if (t.isIfStatement(node) && isConstant(node.test)) {
    const [taken, dropped] = valueOf(node.test) ? [node.consequent, node.alternate] : [node.alternate, node.consequent];
    if (!dropped || canDrop([dropped], variables)) return taken ?? t.blockStatement([]);
  }
  if (isReferencePlace(node, parent)) return node;
  if (t.isConditionalExpression(node) && isConstant(node.test))
    return valueOf(node.test) ? node.consequent : node.alternate;
  if (t.isLogicalExpression(node) && isConstant(node.left)) {
    return Boolean(valueOf(node.left)) === (node.operator === '&&') ? node.right : node.left;
  }
  const isOperation =
    (t.isBinaryExpression(node) && isConstant(node.left) && isConstant(node.right) && !/^in/.test(node.operator)) ||
    (t.isUnaryExpression(node) && isConstant(node.argument) && !isConstant(node) && node.operator !== 'delete');
  return (isOperation && literalFor(valueOf(node))) || node;
}

function isUnusedLocal(statement: t.Statement, variables: Variables): boolean {
  const variable = t.isVariableDeclaration(statement) && variables.get(merelyDeclared(statement, variables)!);
  return Boolean(variable && !t.isProgram(variable.owner) && !variable.reads.length && !variable.writes.length);
}

function withoutDeadCode(statements: t.Statement[], variables: Variables): t.Statement[] {
  const live = flattened(statements).filter(
    (one) => !(t.isExpressionStatement(one) ? isInert(one.expression, variables) : isUnusedLocal(one, variables)),
  );
  const end = live.findIndex((statement) => t.isCompletionStatement(statement)) + 1;
  return end && canDrop(live.slice(end), variables) ? live.slice(0, end) : live;
}

/** The name, if declaring it is all that the statement does. */
function merelyDeclared(statement: t.Statement, variables: Variables): string | undefined {
  if (t.isFunctionDeclaration(statement)) return statement.id!.name;
  const declarator = t.isVariableDeclaration(statement) ? statement.declarations[0] : undefined;
  return declarator && isInert(declarator.init, variables) ? (declarator.id as t.Identifier).name : undefined;
}

/** A program's globals are its own: what others may use, it puts on `global`. */
function dropUnusedGlobals(program: t.Program, variables: Variables): void {
  const reached = new Set<string>();
  for (const statement of program.body)
    if (!merelyDeclared(statement, variables)) addReachable(statement, variables, reached);
  program.body = program.body.filter((statement) => {
    const name = merelyDeclared(statement, variables);
    return !name || reached.has(name);
  });
}

/** Returns whether it changed anything. */
export function fold(program: t.Program): boolean {
  const variables = variablesOf(program);
  const settled = settledGlobals(program, variables);
  const constants = new Map(
    [...settled, ...localAliases(variables, settled)].flatMap(([name, value]) =>
      replacementsFor(variables.get(name)!, value, settled),
    ),
  );
  let hasChanged = false;
  transform(program, (node, parent) => {
    if (t.isBlockStatement(node)) node.body = withoutDeadCode(node.body, variables);
    const result = constants.has(node) ? t.cloneNode(constants.get(node)!) : simplified(node, parent, variables);
    if (result !== node && (isConstant(result) || constants.has(node))) setRuns(result, () => runsOf(node));
    hasChanged ||= result !== node;
    return result;
  });
  program.body = withoutDeadCode(program.body, variables);
  dropUnusedGlobals(program, variables);
  return hasChanged;
}
