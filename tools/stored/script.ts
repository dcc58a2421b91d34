// Parses JavaScript for the build, the installer and the simulator. It runs in a browser too.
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

/** The tokens are without comments. */
export function parseWithTokens(source: string): { program: Node; tokens: Token[] } {
  const { program, tokens } = parse(source, { attachComment: false, tokens: true, errorRecovery: true });
  return { program, tokens: (tokens as Token[]).filter(({ type }) => type.label && type.label !== 'eof') };
}

export function nodesIn(root: Node, found: Node[] = []): Node[] {
  found.push(root);
  for (const key in root) {
    const value = root[key as keyof Node] as unknown as Node | (Node | null)[] | null;
    if (Array.isArray(value)) value.forEach((child) => child?.type && nodesIn(child, found));
    else if (value?.type) nodesIn(value, found);
  }
  return found;
}
