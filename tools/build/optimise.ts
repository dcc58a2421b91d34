import { minify } from 'terser';
import { arrange } from './arrange';
import { fold } from './fold';
import { inline, makeLocalsUnique } from './inline';
import { analyse, parseScript, print } from './syntax';

/** Makes an ES5 program small and quick for Espruino. `hotPaths` is as in hot-paths.ts. */
export async function optimise(source: string, hotPaths: string[][]): Promise<string> {
  const file = parseScript(source);
  const program = analyse(file);
  const unknown = hotPaths.flat().filter((name) => !program.scope.hasOwnBinding(name));
  if (unknown.length) throw new Error(`tools/build/hot-paths.ts names ${unknown.join(', ')}, which the firmware lacks`);

  makeLocalsUnique(program);
  const hotFunctions = new Set(hotPaths.flat());
  for (let changed = true; changed; ) {
    changed = fold(analyse(file));
    while (inline(analyse(file), hotFunctions)) changed = true;
  }
  arrange(analyse(file), hotPaths);

  // Terser only shortens names: its `compress` writes forms that Espruino runs wrongly.
  const { code } = await minify(print(file), {
    ecma: 5,
    compress: false,
    mangle: { toplevel: true, reserved: ['of', 'E'] },
    format: { ascii_only: true },
  });
  return code!;
}
