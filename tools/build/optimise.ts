import * as t from '@babel/types';
import { minify } from 'terser';
import { arrange } from './arrange';
import { fold } from './fold';
import { embedColdFunctions, inline, makeLocalsUnique } from './inline';
import { analyse, parseScript, print } from './syntax';

/** The keys of object literals that are written in camelCase. Espruino reads only one such option. */
function ownProperties(file: t.File): RegExp {
  const keys: string[] = [];
  t.traverseFast(file, (node) => {
    if (t.isObjectProperty(node) && t.isIdentifier(node.key) && /[a-z][A-Z]/.test(node.key.name))
      keys.push(node.key.name);
  });
  return new RegExp(`^(${keys.join('|')})$`);
}

/** Makes an ES5 program small and quick for Espruino. `hotPaths` is as in hot-paths.ts. */
export async function optimise(source: string, hotPaths: string[][]): Promise<string> {
  const file = parseScript(source);
  const program = analyse(file);
  const unknown = hotPaths
    .flat()
    .filter((name) => !program.scope.hasOwnBinding(name) && !ownProperties(file).test(name));
  if (unknown.length) throw new Error(`tools/build/hot-paths.ts names ${unknown.join(', ')}, which the firmware lacks`);

  makeLocalsUnique(program);
  const hotFunctions = new Set(hotPaths.flat());
  for (let changed = true; changed;) {
    changed = fold(analyse(file), hotFunctions);
    while (inline(analyse(file), hotFunctions)) changed = true;
  }
  embedColdFunctions(analyse(file), hotFunctions);
  arrange(analyse(file), hotPaths);

  // Terser only shortens names: its `compress` writes forms that Espruino runs wrongly.
  const { code } = await minify(print(file), {
    ecma: 5,
    compress: false,
    mangle: {
      toplevel: true,
      reserved: ['of', 'E'],
      properties: { regex: ownProperties(file), reserved: ['forceSoft'] },
    },
    format: { ascii_only: true },
  });
  return code!;
}
