// Puts the value of a local variable in the place of its one use, if that comes straight after it.
import * as t from '@babel/types';
import { isSteady } from './inline';
import { contains, isReferencePlace, transform } from './syntax';
import { onlyDeclaration, seesItsCall, variablesOf, type Use, type Variables } from './variables';

/** What a node is sure to work out, once, in this order, and before it does anything itself. */
function operandsOf(node: t.Node): (t.Node | null | undefined)[] {
  if (t.isExpressionStatement(node)) return [node.expression];
  if (t.isVariableDeclaration(node)) return [node.declarations[0].init];
  if (t.isReturnStatement(node) || t.isUnaryExpression(node)) return [node.argument];
  if (t.isConditional(node)) return [node.test];
  if (t.isLogicalExpression(node)) return [node.left];
  if (t.isBinaryExpression(node)) return [node.left, node.right];
  if (t.isMemberExpression(node)) return node.computed ? [node.object, node.property] : [node.object];
  if (t.isCallExpression(node) || t.isNewExpression(node)) return [node.callee, ...node.arguments];
  if (t.isArrayExpression(node)) return node.elements;
  if (t.isObjectExpression(node))
    return node.properties.map((field) => (t.isObjectProperty(field) ? field.value : field));
  if (!t.isAssignmentExpression(node, { operator: '=' })) return [];
  return [...(t.isMemberExpression(node.left) ? operandsOf(node.left) : []), node.right];
}

const actsIn = (root: t.Node): boolean =>
  contains(root, (node) => t.isCallExpression(node) || t.isAssignmentExpression(node) || t.isUpdateExpression(node));

/** Whether `value` can wait until `root` comes to its use. */
function canWait(value: t.Node, root: t.Node, use: Use, variables: Variables): boolean {
  if (root === use.node) return true;
  const operands = operandsOf(root).flatMap((operand) => operand ?? []);
  const at = operands.findIndex((operand) => contains(operand, (node) => node === use.node));
  // Espruino reads an operator's left side late.
  if (at < 0 || (t.isBinaryExpression(root) && at === 0 && actsIn(root.right))) return false;
  // Making a function does nothing, and depends on nothing.
  const canPass = (earlier: t.Node): boolean =>
    t.isFunction(value) || t.isFunction(earlier) || isSteady(earlier, value, variables);
  return operands.slice(0, at).every(canPass) && canWait(value, operands[at], use, variables);
}

export function collapseVariables(program: t.Program): void {
  const variables = variablesOf(program);

  function collapsesInto(statement: t.Statement, next: t.Statement): boolean {
    if (!t.isVariableDeclaration(statement)) return false;
    const [{ id, init }] = statement.declarations;
    const variable = variables.get((id as t.Identifier).name)!;
    const [use, other] = variable.reads;
    if (!init || !use || other || !onlyDeclaration(variable) || t.isProgram(variable.owner)) return false;
    if (isReferencePlace(use.node, use.parent) || seesItsCall(variable.owner)) return false;
    if (!canWait(init, next, use, variables)) return false;
    transform(next, (node) => (node === use.node ? init : node));
    return true;
  }

  t.traverseFast(program, (node) => {
    if (!t.isBlockStatement(node)) return;
    for (let at = node.body.length - 2; at >= 0; at--) {
      if (collapsesInto(node.body[at], node.body[at + 1])) node.body.splice(at, 1);
    }
  });
}
