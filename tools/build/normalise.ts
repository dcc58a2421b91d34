// Puts a program in the form that the other steps rely on, or refuses it.
import * as t from '@babel/types';
import { Refusal, transform, type Problem } from './syntax';
import { isVariablePlace } from './variables';

/** With any of these, one cannot tell from the text which variable a name means. */
function refuseUnclearNames(file: t.File): void {
  const problems: Problem[] = [];
  t.traverse(file, (node, ancestors) => {
    const refuse = (construct: string): number => problems.push({ construct, node });
    const [owner, parent] = [ancestors.at(-2)?.node, ancestors.at(-1)?.node];
    if (t.isWithStatement(node)) refuse('with: name the object');
    if (t.isFunctionDeclaration(node) && !t.isProgram(parent) && !t.isFunction(owner)) {
      refuse(`a function (${node.id!.name}) declared in a block: make it a const`);
    }
    if (!t.isIdentifier(node)) return;
    if (node.name.includes(OURS)) refuse(`a name with ${OURS} in it: rename it`);
    if (node.name === 'eval' && t.isReferenced(node, parent!)) refuse('eval: call a function');
    const isDeclared = !t.isExpression(parent) || t.isFunction(parent);
    if (!isDeclared || !t.isBinding(node, parent!, owner)) return;
    if (['undefined', 'arguments'].includes(node.name)) refuse(`a variable named "${node.name}": rename it`);
    const isCaught = ancestors.some(
      (up) => t.isCatchClause(up.node) && t.isIdentifier(up.node.param, { name: node.name }),
    );
    if (isCaught && t.isVariableDeclarator(parent))
      refuse(`a var (${node.name}) with the name of a caught error: rename it`);
  });
  if (problems.length) throw new Refusal(problems);
}

/** Marks the names that the build makes. A source that uses it is refused. */
const OURS = '$_$';
let namesMade = 0;

/** The name that a variable had before the build made it unique. */
export const sourceName = (name: string): string => name.split(OURS)[0];
export const freshName = (like: string): string => sourceName(like) + OURS + namesMade++;

/** The names that a function or a catch clause declares for itself. */
function declaredBy(scope: t.Node): string[] {
  if (t.isCatchClause(scope)) return [(scope.param as t.Identifier).name];
  if (!t.isFunction(scope)) return [];
  const ids: (t.Node | null | undefined)[] = [...scope.params, t.isFunctionExpression(scope) ? scope.id : null];
  t.traverseFast(scope.body, (node) => {
    if (t.isVariableDeclarator(node) || t.isFunctionDeclaration(node)) ids.push(node.id);
    return t.isFunction(node) ? t.traverseFast.skip : undefined;
  });
  return ids.flatMap((id) => (t.isIdentifier(id) ? id.name : []));
}

function makeLocalsUnique(file: t.File): void {
  const scopes = new Map<t.Node, Map<string, string>>();
  t.traverseFast(file, (node) => {
    const names = declaredBy(node);
    if (names.length) scopes.set(node, new Map(names.map((name) => [name, freshName(name)])));
  });
  t.traverse(file, (node, ancestors) => {
    if (!t.isIdentifier(node) || !isVariablePlace(ancestors.at(-1)!)) return;
    // A declared function's name belongs to the scope around it.
    const around = ancestors.filter((up) => !(t.isFunctionDeclaration(up.node) && up.key === 'id'));
    const scope = around.findLast((up) => scopes.get(up.node)?.has(node.name));
    if (scope) node.name = scopes.get(scope.node)!.get(node.name)!;
  });
}

const inBlock = (statement: t.Statement): t.BlockStatement =>
  t.isBlockStatement(statement) ? statement : t.inherits(t.blockStatement([statement]), statement);

/** One flat list, with the functions first, as Espruino hoists none, and one variable to a `var`. */
export function flattened(statements: t.Statement[]): t.Statement[] {
  const flat = statements.flatMap((statement): t.Statement[] => {
    if (t.isBlockStatement(statement)) return statement.body;
    if (t.isEmptyStatement(statement)) return [];
    if (!t.isVariableDeclaration(statement) || statement.declarations.length === 1) return [statement];
    return statement.declarations.map((one) => ({ ...statement, extra: { ...statement.extra }, declarations: [one] }));
  });
  const isFunction = (statement: t.Statement): boolean => t.isFunctionDeclaration(statement);
  return [...flat.filter(isFunction), ...flat.filter((statement) => !isFunction(statement))];
}

/** Afterwards no two variables have one name, and every branch and loop body is a block. */
export function normalise(file: t.File): void {
  refuseUnclearNames(file);
  makeLocalsUnique(file);
  transform(file, (node) => {
    if (t.isBlock(node)) node.body = flattened(node.body);
    if (t.isLoop(node)) node.body = inBlock(node.body);
    if (t.isIfStatement(node)) {
      node.consequent = inBlock(node.consequent);
      node.alternate &&= inBlock(node.alternate);
    }
    return node;
  });
  // Espruino has no strict mode.
  t.traverseFast(file, (node) => {
    if (t.isProgram(node) || t.isBlockStatement(node))
      node.directives = node.directives.filter(({ value }) => value.value !== 'use strict');
  });
}
