import generatorModule from '@babel/generator';
import * as t from '@babel/types';
import { parseScript } from '../stored/script';
import type { MappedCode } from './origins';

/** It is CommonJS: a bundler unwraps its default export, and Node does not. */
const generate = (generatorModule as { default?: typeof generatorModule }).default ?? generatorModule;

/** Parses code that the build adds. It has no position in the source. */
export function statementsOf(code: string): t.Statement[] {
  return t.removePropertiesDeep(parseScript(code).program).body;
}

export function print(node: t.Node): string {
  return generate(node, { compact: true }).code;
}

/**
 * Long binary strings are written in base64. As escapes they would make the plain file too long for the Espruino WiFi.
 */
function withBase64(node: t.Node, parent: t.Node): t.Node {
  const isBinary = t.isStringLiteral(node) && /^[^\u0100-\uffff]{9,}$/.test(node.value) && /[^ -~]/.test(node.value);
  return isBinary && !('key' in parent && parent.key === node)
    ? t.callExpression(t.identifier('atob'), [t.stringLiteral(btoa(node.value))])
    : node;
}

/** Every variable must have been renamed, so that none is called `atob`. */
export function printMapped(file: t.File): MappedCode {
  transform(file, withBase64);
  // Literals are written afresh: strings in ASCII, and no whole number as `1e3`, which Espruino takes for a fraction.
  t.traverseFast(file, (node) => void (t.isLiteral(node) && delete node.extra));
  const { code, map } = generate(file, { compact: true, sourceMaps: true, sourceFileName: 'script' });
  return { code, maps: [JSON.stringify(map)] };
}

export function contains(root: t.Node, matches: (node: t.Node) => boolean): boolean {
  return t.traverseFast(root, (node) => (matches(node) ? t.traverseFast.stop : undefined));
}

/** Where each kind of node has its children in ES5. To look for types and decorators too would double a walk's time. */
export const CHILD_KEYS = new Map(
  Object.entries(t.VISITOR_KEYS).map(([type, keys]) => [type, keys.filter((key) => !/type|decor|predic/i.test(key))]),
);

/** Rewrites from the leaves up. `rewrite` returns the node to put in this one's place, which may be the same. */
export function transform(node: t.Node, rewrite: (node: t.Node, parent: t.Node) => t.Node): void {
  const fields = node as unknown as Record<string, t.Node | (t.Node | null)[] | null | undefined>;
  const visit = (child: t.Node): t.Node => {
    transform(child, rewrite);
    return rewrite(child, node);
  };
  for (const key of CHILD_KEYS.get(node.type)!) {
    const value = fields[key];
    if (Array.isArray(value)) for (let at = 0; at < value.length; at++) value[at] &&= visit(value[at]!);
    else if (value) fields[key] = visit(value);
  }
}

/** About how many characters it will take, once its names are short. */
export function sizeOf(root: t.Node): number {
  let size = 0;
  t.traverseFast(root, () => void (size += 1.7));
  return size;
}

/** The name in `a.name`, `a["name"]` or `{ name: a }`, where it is known before the program runs. */
export function keyOf(node: t.MemberExpression | t.ObjectProperty): string | undefined {
  const key = t.isMemberExpression(node) ? node.property : node.key;
  if (t.isStringLiteral(key) || t.isNumericLiteral(key)) return `${key.value}`;
  return !node.computed && t.isIdentifier(key) ? key.name : undefined;
}

/** Whether the expression gives a number, whatever its operands are. */
export function isNumber(node: t.Node): boolean {
  if (t.isUnaryExpression(node)) return ['+', '-', '~'].includes(node.operator);
  if (t.isBinaryExpression(node)) return ['-', '*', '/', '%', '&', '|', '^', '<<', '>>', '>>>'].includes(node.operator);
  return t.isNumericLiteral(node) || t.isUpdateExpression(node);
}

export function isWritten(node: t.Node, parent: t.Node): boolean {
  if (parent.type === 'AssignmentExpression' || parent.type === 'ForInStatement') return parent.left === node;
  return parent.type === 'UpdateExpression' || (parent.type === 'UnaryExpression' && parent.operator === 'delete');
}

/** Where `a.b` and `(0, a.b)` differ: the first brings its object along, and an unknown name need not exist. */
export function isReferencePlace(node: t.Node, parent: t.Node): boolean {
  return (
    (t.isCallExpression(parent) && parent.callee === node) ||
    (t.isUnaryExpression(parent) && ['delete', 'typeof'].includes(parent.operator))
  );
}

/** A fault in the program, at a node whose `loc` is in the text that was parsed. */
export interface Problem {
  construct: string;
  node: t.Node;
}

export class Refusal extends Error {
  constructor(readonly problems: Problem[]) {
    super(problems.map(({ construct }) => construct).join('\n'));
  }
}

/** Turns a function declaration into a `var`. That changes nothing, as the functions already come first. */
export function asVariable(node: t.Statement): t.Statement {
  if (!t.isFunctionDeclaration(node)) return node;
  const value = t.inherits(t.functionExpression(null, node.params, node.body), node);
  return t.variableDeclaration('var', [t.variableDeclarator(node.id!, value)]);
}
