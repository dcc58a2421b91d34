// Reads JavaScript, for all that has to: the build, the installer and the fake. It runs in a browser too.
import { parse } from '@babel/parser';
import type { File, Node } from '@babel/types';

export interface Token {
  type: { label: string };
  start: number;
  end: number;
  value: string;
}

export function parseScript(source: string): File {
  return parse(source, { attachComment: false, allowReturnOutsideFunction: true });
}

/** Without comments. */
export function tokensOf(source: string): Token[] {
  const tokens = parse(source, { attachComment: false, tokens: true, errorRecovery: true }).tokens as Token[];
  return tokens.filter(({ type }) => type.label && type.label !== 'eof');
}

export function nodesIn(root: Node, found: Node[] = []): Node[] {
  found.push(root);
  for (const value of Object.values(root)) {
    for (const child of Array.isArray(value) ? value : [value]) if (child?.type) nodesIn(child, found);
  }
  return found;
}
