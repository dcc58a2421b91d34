// Orders the program for Espruino, which hoists nothing and searches its globals from the first.
import * as t from '@babel/types';
import { print, type Program } from './syntax';

/** From this length Espruino skips a statement more quickly if it is in braces. */
const WORTH_BRACES = 30;

/** The globals that hot functions name, by their weight: each group counts four times the next, as does a loop. */
function hottestFirst(program: Program, hotPaths: string[][]): string[] {
  const weights = Object.entries(program.scope.bindings).map(([name, binding]) => {
    let weight = 0;
    for (const use of [...binding.referencePaths, ...binding.constantViolations]) {
      const owner = use.findParent(
        (path) => path.isFunctionDeclaration() || (path.isObjectProperty() && t.isFunction(path.node.value)),
      )?.node;
      const ownerName = t.isObjectProperty(owner) ? owner.key : (owner as t.FunctionDeclaration | undefined)?.id;
      const group = hotPaths.findIndex((names) => t.isIdentifier(ownerName) && names.includes(ownerName.name));
      if (group >= 0) weight += 4 ** -group * (use.findParent((path) => path.isLoop()) ? 4 : 1);
    }
    return { name, weight };
  });
  return weights
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight)
    .map(({ name }) => name);
}

function joinDeclarations(statements: t.Statement[]): t.Statement[] {
  const joined: t.Statement[] = [];
  for (const statement of statements) {
    const previous = joined.at(-1);
    if (t.isVariableDeclaration(statement) && t.isVariableDeclaration(previous)) {
      previous.declarations.push(...statement.declarations);
    } else {
      joined.push(statement);
    }
  }
  return joined;
}

function braceBranches(program: Program): void {
  const brace = (statement: t.Statement): t.Statement => {
    const inner = t.isBlockStatement(statement) && statement.body.length === 1 ? statement.body[0] : statement;
    if (t.isBlockStatement(inner)) return inner;
    const nameless = print(inner).replace(/[a-zA-Z_][\w$]*/g, 'ab');
    return nameless.length < WORTH_BRACES && !t.isIfStatement(inner) ? inner : t.blockStatement([inner]);
  };
  t.traverseFast(program.node, (node) => {
    if (t.isBlockStatement(node)) node.body = joinDeclarations(node.body);
    if (!t.isIfStatement(node)) return;
    node.consequent = brace(node.consequent);
    if (node.alternate && !t.isIfStatement(node.alternate)) node.alternate = brace(node.alternate);
  });
}

/** Espruino takes a bare `return` at the very end of a function for the end of its input. */
function dropFinalReturns(program: Program): void {
  t.traverseFast(program.node, (node) => {
    if (!t.isFunction(node) || !t.isBlockStatement(node.body)) return;
    while (t.isReturnStatement(node.body.body.at(-1), { argument: null })) node.body.body.pop();
  });
}

/** `phase === 0` as a condition is `!phase`, a step less. Only a variable that begins as a number qualifies. */
function shortenZeroTests(program: Program): void {
  program.traverse({
    BinaryExpression(path) {
      const { left, right, operator } = path.node;
      const declarator = t.isIdentifier(left) ? program.scope.getBinding(left.name)?.path.node : undefined;
      const isNumber = t.isVariableDeclarator(declarator) && t.isNumericLiteral(declarator.init);
      if (path.key !== 'test' || !isNumber || !t.isNumericLiteral(right, { value: 0 })) return;
      if (operator === '!==') path.replaceWith(left);
      if (operator === '===') path.replaceWith(t.unaryExpression('!', left as t.Identifier));
    },
  });
}

export function arrange(program: Program, hotPaths: string[][]): void {
  shortenZeroTests(program);
  const body = program.node.body.flatMap((statement) => (t.isBlockStatement(statement) ? statement.body : statement));
  const hottest = hottestFirst(program, hotPaths).map((name) => t.variableDeclarator(t.identifier(name)));
  const functions = body.filter((statement) => t.isFunctionDeclaration(statement));
  const rest = body.filter((statement) => !t.isFunctionDeclaration(statement));
  program.node.directives = [];
  program.node.body = [
    ...(hottest.length ? [t.variableDeclaration('var', hottest)] : []),
    ...functions,
    ...joinDeclarations(rest),
  ];
  dropFinalReturns(program);
  braceBranches(program);
}
