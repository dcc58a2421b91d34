// Puts a function's body in the place of a call, where that is right and pays.
import * as t from '@babel/types';
import { isConstant } from './fold';
import { isCold, runsOf, setRuns } from './heat';
import { flattened, freshName } from './normalise';
import { contains, isReferencePlace, isWritten, sizeOf, transform } from './syntax';
import {
  localsOf,
  namesIn,
  onlyDeclaration,
  seesItsCall,
  variablesOf,
  type Owner,
  type Use,
  type Variables,
} from './variables';

// These costs are in microseconds. docs/build.md has the measurements.
const CALL_COST = 54;
const ARGUMENT_COST = 40;
const SKIP_COST_A_CHARACTER = 1.3;
/** A function this short takes more memory than it saves flash, and to call it takes longer than to run its body. */
const TINY_CHARACTERS = 48;

export interface Policy {
  /** The microseconds that a byte more of program must save on the average press. */
  bytePrice(caller: Owner): number;
  /** Whether the caller may take in this callee, for reasons other than meaning. */
  mayJoin(caller: Owner, callee: t.FunctionDeclaration): boolean;
}

interface Site {
  call: t.CallExpression;
  use: Use;
  callee: t.FunctionDeclaration;
  /** The statement that begins with this call, if one does. */
  statement: t.Statement | undefined;
  /** The arguments that can stand for their parameter. The others are stored first. */
  isDirect: boolean[];
}

const returnsIn = (node: t.Node): boolean => contains(node, t.isReturnStatement);

/** A second run of the body then cannot see what the first left in a variable. */
function setsVariablesBeforeUse(block: t.BlockStatement, unset: Set<string>): boolean {
  const waiting = new Set(unset);
  const isClean = (node: t.Node | null | undefined): boolean =>
    !node || !namesIn(node).some((name) => waiting.has(name));
  const declares = ({ declarations }: t.VariableDeclaration): boolean =>
    declarations.every(({ id, init }) => init && isClean(init) && (waiting.delete((id as t.Identifier).name) || true));
  const runs = (body: t.Statement | null | undefined): boolean =>
    !body || setsVariablesBeforeUse(body as t.BlockStatement, waiting);

  return block.body.every((statement) => {
    if (t.isVariableDeclaration(statement)) return declares(statement);
    if (t.isIfStatement(statement))
      return isClean(statement.test) && runs(statement.consequent) && runs(statement.alternate);
    if (t.isWhile(statement)) return isClean(statement.test) && runs(statement.body);
    if (t.isForStatement(statement)) {
      const { init, test, update, body } = statement;
      return (
        (t.isVariableDeclaration(init) ? declares(init) : isClean(init)) &&
        isClean(test) &&
        isClean(update) &&
        runs(body)
      );
    }
    return (t.isExpressionStatement(statement) || t.isCompletionStatement(statement)) && isClean(statement);
  });
}

function canMove(callee: t.FunctionDeclaration, variables: Variables): boolean {
  const parameters = callee.params.map((parameter) => (parameter as t.Identifier).name);
  const others = localsOf(callee).filter((name) => !parameters.includes(name));
  return (
    !callee.body.directives.length &&
    !seesItsCall(callee) &&
    !contains(callee.body, (node) => t.isFunction(node) || t.isUnaryExpression(node, { operator: 'delete' })) &&
    !namesIn(callee.body).includes(callee.id!.name) &&
    parameters.every((name) => variables.get(name)!.declarations.length === 1) &&
    setsVariablesBeforeUse(callee.body, new Set(others))
  );
}

/** A variable that only its own function assigns cannot change while that function waits for a call. */
export function isSteady(node: t.Node, during: t.Node, variables: Variables): boolean {
  const variable = t.isIdentifier(node) && variables.get(node.name);
  if (!variable) return isConstant(node);
  const { owner, writes } = variable;
  return (
    (t.isProgram(owner) || !seesItsCall(owner)) &&
    writes.every((write) => write.within === owner && !contains(during, (inner) => inner === write.node))
  );
}

/** The calls with which a statement begins: nothing that they could change or see happens before them. */
function leadingCall(node: t.Node | null | undefined, variables: Variables): t.CallExpression | undefined {
  if (t.isCallExpression(node)) return node;
  if (t.isExpressionStatement(node)) return leadingCall(node.expression, variables);
  if (t.isVariableDeclaration(node)) return leadingCall(node.declarations[0].init, variables);
  if (t.isConditional(node)) return leadingCall(node.test, variables);
  if (t.isReturnStatement(node) || t.isUnaryExpression(node)) return leadingCall(node.argument, variables);
  if (t.isBinary(node)) return leadingCall(node.left, variables);
  if (!t.isAssignmentExpression(node, { operator: '=' })) return undefined;
  const { left, right } = node;
  const isFixed =
    t.isIdentifier(left) || (t.isMemberExpression(left) && !left.computed && isSteady(left.object, right, variables));
  return isFixed ? leadingCall(right, variables) : undefined;
}

/** The statements for a caller that wants no value: an early return becomes an `else`. */
function withoutReturns(statements: t.Statement[]): t.Statement[] | undefined {
  const at = statements.findIndex(returnsIn);
  if (at < 0) return statements;
  const [before, statement, after] = [statements.slice(0, at), statements[at], statements.slice(at + 1)];
  if (t.isReturnStatement(statement)) {
    return after.length
      ? undefined
      : [...before, ...(statement.argument ? [t.expressionStatement(statement.argument)] : [])];
  }
  if (!t.isIfStatement(statement)) return undefined;
  const [yes, no] = [statement.consequent, statement.alternate].map(
    (branch) => (branch as t.BlockStatement | null)?.body ?? [],
  );
  if (after.length && !t.isReturnStatement(yes.at(-1))) return undefined;
  const [newYes, newNo] = [withoutReturns(yes), withoutReturns([...no, ...after])];
  return (
    newYes && newNo && [...before, t.ifStatement(statement.test, t.blockStatement(newYes), t.blockStatement(newNo))]
  );
}

/** How a body replaces the call: statements to run in its statement's place, or before it with a value for the call. */
function expansion(
  { call, statement }: Site,
  body: t.Statement[],
): { statements: t.Statement[]; value?: t.Expression } | undefined {
  const last = body.at(-1);
  if (t.isExpressionStatement(statement) && statement.expression === call) {
    const statements = withoutReturns(body);
    return statements && { statements };
  }
  if (t.isReturnStatement(statement) && statement.argument === call) {
    return { statements: t.isReturnStatement(last) ? body : [...body, t.returnStatement()] };
  }
  if (!t.isReturnStatement(last) || !last.argument || body.slice(0, -1).some(returnsIn)) return undefined;
  return { statements: body.slice(0, -1), value: last.argument };
}

function canExpand(site: Site): boolean {
  const { call, use, callee, statement, isDirect } = site;
  const parts = expansion(site, callee.body.body);
  if (!parts || call.arguments.length > callee.params.length || isReferencePlace(call, use.grandparent!)) return false;
  const hasLocals = localsOf(callee).length > isDirect.filter(Boolean).length;
  // At the top level they would become globals.
  if (hasLocals && t.isProgram(use.within)) return false;
  return Boolean(statement) || (!hasLocals && !parts.statements.length);
}

const isTiny = ({ body }: t.FunctionDeclaration): boolean => body.body.length === 1 && sizeOf(body) <= TINY_CHARACTERS;

function pays({ call, use, callee, isDirect }: Site, isOnlyCall: boolean, bytePrice: number): boolean {
  if (isTiny(callee) || (isOnlyCall && (t.isProgram(use.within) || isCold(use.within.body)))) return true;
  const saved = runsOf(call) * (CALL_COST + ARGUMENT_COST * isDirect.filter(Boolean).length);
  const skips = t.isProgram(use.within) ? 0 : Math.max(0, runsOf(use.within.body) - runsOf(call));
  const growth = Math.max(
    0,
    sizeOf(callee.body) - sizeOf(t.callExpression(call.callee, callee.params as t.Identifier[])) - 4,
  );
  const isFree = isOnlyCall && skips <= runsOf(call);
  return saved >= growth * (skips * SKIP_COST_A_CHARACTER + (isFree ? 0 : bytePrice));
}

function sitesOf(program: t.Program, variables: Variables, policy: Policy): Site[] {
  const statements = new Map<t.Node | undefined, t.Statement>();
  t.traverseFast(program, (node) => {
    if (t.isBlock(node))
      for (const statement of node.body) statements.set(leadingCall(statement, variables), statement);
  });

  return [...variables.values()].flatMap((variable) => {
    const callee = onlyDeclaration(variable);
    if (!t.isFunctionDeclaration(callee) || variable.owner !== program) return [];
    const sites = variable.reads.flatMap((use) => {
      const call = use.parent;
      if (!t.isCallExpression(call) || call.callee !== use.node) return [];
      if (!runsOf(call) && variable.reads.length > 1 && !isTiny(callee)) return [];
      const isDirect = callee.params.map(
        (parameter, at) =>
          !variables.get((parameter as t.Identifier).name)!.writes.length &&
          (at >= call.arguments.length || isSteady(call.arguments[at], call, variables)),
      );
      const site = { call, use, callee, statement: statements.get(call), isDirect };
      const isWanted = pays(site, variable.reads.length === 1, policy.bytePrice(use.within));
      return isWanted && policy.mayJoin(use.within, callee) && canExpand(site) ? site : [];
    });
    return sites.length && canMove(callee, variables) ? sites : [];
  });
}

/** The callee's body for one site, with variables of its own, and the statements that store its arguments. */
function copyFor({ call, callee, isDirect }: Site): { stores: t.Statement[]; body: t.Statement[] } {
  const standIns = new Map<string, t.Node>(localsOf(callee).map((name) => [name, t.identifier(freshName(name))]));
  const stores = callee.params.flatMap((parameter, at) => {
    const { name } = parameter as t.Identifier;
    const value = (call.arguments[at] as t.Expression | undefined) ?? t.identifier('undefined');
    if (isDirect[at]) standIns.set(name, value);
    return isDirect[at]
      ? []
      : t.variableDeclaration('var', [t.variableDeclarator(t.cloneNode(standIns.get(name) as t.Identifier), value)]);
  });
  const body = t.cloneNode(callee.body);
  const share = runsOf(call) / (runsOf(callee.body) || 1);
  setRuns(body, (node) => runsOf(node) * share);
  transform(body, (node, parent) => {
    const isVariable =
      t.isIdentifier(node) &&
      (t.isReferenced(node, parent) || isWritten(node, parent) || t.isVariableDeclarator(parent));
    if (!isVariable || !standIns.has(node.name)) return node;
    const standIn = t.cloneNode(standIns.get(node.name)!);
    setRuns(standIn, () => runsOf(node));
    return standIn;
  });
  return { stores, body: body.body };
}

/** Inlines the functions that have no calls of their own left to inline. Returns whether there were any. */
export function inline(program: t.Program, policy: Policy): boolean {
  const variables = variablesOf(program);
  const wanted = sitesOf(program, variables, policy);
  const callers = new Set(wanted.map(({ use }) => use.within));
  const sites = wanted.filter(({ callee }) => !callers.has(callee));
  const byCall = new Map<t.Node, Site>(sites.map((site) => [site.call, site]));
  const replacements = new Map<t.Node, t.Statement[]>();

  transform(program, (node) => {
    const site = byCall.get(node);
    if (site) {
      const { stores, body } = copyFor(site);
      const { statements, value } = expansion(site, body)!;
      const rest = value && site.statement ? [site.statement] : [];
      if (site.statement) replacements.set(site.statement, [...stores, ...statements, ...rest]);
      return value ?? node;
    }
    if (t.isBlockStatement(node)) node.body = flattened(node.body);
    return replacements.has(node) ? t.blockStatement(replacements.get(node)!) : node;
  });
  program.body = flattened(program.body);
  for (const { call, callee } of sites) {
    const share = Math.max(0, 1 - runsOf(call) / (runsOf(callee.body) || 1));
    setRuns(callee.body, (node) => runsOf(node) * share);
  }
  return sites.length > 0;
}
