import generatorModule from '@babel/generator';
import { parse } from '@babel/parser';
import traverseModule, { type NodePath } from '@babel/traverse';
import type * as t from '@babel/types';

/** Babel's packages are CommonJS: a bundler unwraps their default export, and Node does not. */
const unwrap = <T>(module: T): T => (module as { default?: T }).default ?? module;
const traverse = unwrap(traverseModule);
const generate = unwrap(generatorModule);

export type Program = NodePath<t.Program>;

export function parseScript(source: string): t.File {
  return parse(source, { sourceType: 'script', attachComment: false });
}

export function print(node: t.Node): string {
  return generate(node, { compact: true }).code;
}

/** The program with its scopes worked out afresh. */
export function analyse(file: t.File): Program {
  let program: Program | undefined;
  traverse.cache.clear();
  traverse(file, {
    Program(path) {
      program = path;
      path.stop();
    },
  });
  return program!;
}
