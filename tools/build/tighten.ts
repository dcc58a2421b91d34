// Writes short branches as expressions, in code that play never runs. Espruino skips those more slowly.
import * as t from '@babel/types';
import { isCold } from './heat';
import { isMarkedForJit } from './jit';
import { contains, print, transform } from './syntax';

function sole(branch: t.Statement | null | undefined): t.Statement | undefined {
  return t.isBlockStatement(branch) && branch.body.length === 1 ? branch.body[0] : undefined;
}

function choice(test: t.Expression, yes: t.Expression, no: t.Expression | undefined): t.Expression {
  if (!t.isUnaryExpression(test, { operator: '!' })) {
    return no ? t.conditionalExpression(test, yes, no) : t.logicalExpression('&&', test, yes);
  }
  return no ? t.conditionalExpression(test.argument, no, yes) : t.logicalExpression('||', test.argument, yes);
}

function asOneStatement({ test, consequent }: t.IfStatement, no: t.Statement | undefined): t.Statement | undefined {
  const yes = sole(consequent);
  if (t.isExpressionStatement(yes) && (!no || t.isExpressionStatement(no))) {
    return t.expressionStatement(choice(test, yes.expression, no?.expression));
  }
  if (!t.isReturnStatement(yes) || !t.isReturnStatement(no) || !yes.argument || !no.argument) return undefined;
  return t.returnStatement(choice(test, yes.argument, no.argument));
}

function canTighten(node: t.Node | undefined): node is t.IfStatement {
  return t.isIfStatement(node) && isCold(node) && !node.extra?.isMerged && !contains(node, isMarkedForJit);
}

const BRACES = '{}'.length;

export function tightenColdBranches(program: t.Program): void {
  transform(program, (node) => {
    if (canTighten(node) && (!node.alternate || sole(node.alternate))) {
      const tight = asOneStatement(node, sole(node.alternate));
      if (tight && print(tight).length < print(node).length - BRACES) return t.inherits(tight, node);
    }
    while (t.isBlockStatement(node) && t.isReturnStatement(node.body.at(-1))) {
      const [branch, last] = [node.body.at(-2), node.body.at(-1)];
      const tight = canTighten(branch) && !branch.alternate && asOneStatement(branch, last);
      if (!tight) break;
      node.body.splice(-2, 2, t.inherits(tight, branch));
    }
    return node;
  });
}
