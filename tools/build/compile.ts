// Compiles the TypeScript modules into one ES5 script.
import { build, type BuildFailure } from 'esbuild';
import { createRequire } from 'node:module';
import type TypeScript from 'typescript';
import { BOARDS, BUTTONS, type BoardName } from '../../hardware/boards';
import { FLASH_MAPS, PROGRAM_PAGE } from '../../hardware/flash';
import { LAYOUTS, type LayoutName } from '../../hardware/layouts';
import { WIRING_NAME } from '../../hardware/prelude';
import { layoutFault, playfieldOf, underBanner } from '../../hardware/widgets';
import { packagePath } from '../paths';
import { bake } from './bake';
import type { MappedCode } from './origins';

/** esbuild's own message has columns, and repeats itself for each baked module. */
function withSourceLines(error: Partial<BuildFailure>): never {
  const lines = error.errors?.map(({ location, text }) => `${location?.file}:${location?.line}: ${text}`);
  throw lines ? new Error([...new Set(lines)].join('\n'), { cause: error }) : error;
}

/** One script in today's JavaScript, with the baked modules worked out. */
export async function bundle(board: BoardName, layoutName: LayoutName): Promise<MappedCode> {
  const layout = LAYOUTS[layoutName];
  if (layoutFault(layout)) throw new Error(`in the layout ${layoutName}, ${layoutFault(layout)}`);
  const { family, driftingClock = false } = BOARDS[board];
  const input = {
    layout,
    playfield: playfieldOf(layout),
    underBanner: underBanner(layout),
    buttons: BUTTONS,
    family,
    driftingClock,
    flash: FLASH_MAPS[board],
    programPage: PROGRAM_PAGE,
  };
  const { outputFiles } = await build({
    absWorkingDir: packagePath(),
    entryPoints: ['firmware/main.ts'],
    outfile: 'firmware.js',
    bundle: true,
    // With no exports this is a plain script, in which Espruino's own `require` is left alone.
    format: 'cjs',
    define: { wiring: WIRING_NAME },
    external: ['Storage', 'Flash', 'Wifi', 'TelnetServer'],
    sourcemap: 'external',
    sourcesContent: false,
    write: false,
    logLevel: 'silent',
    plugins: [await bake(input).catch(withSourceLines)],
  }).catch(withSourceLines);
  const [map, code] = outputFiles.map(({ text }) => text);
  return { code, maps: [map] };
}

/** TypeScript's helper for `[...items]` borrows a method from Array.prototype, which Espruino does not allow. */
const SPREAD_HELPER = /^var __spreadArray = [^]*?^\};$/m;
const PLAIN_SPREAD =
  'function __spreadArray(to, from) { for (var at = 0; at < from.length; at++) to.push(from[at]); return to; }';

export function toEs5({ code, maps }: MappedCode): MappedCode {
  // Importing it would have Node scan its 9 MB for exports first.
  const ts = createRequire(import.meta.url)('typescript') as typeof TypeScript;
  const compilerOptions = { target: ts.ScriptTarget.ES5, removeComments: true, sourceMap: true };
  const { outputText, sourceMapText } = ts.transpileModule(code, { compilerOptions });
  // The source map goes by lines, so the new helper takes as many as the old one.
  const es5 = outputText.replace(SPREAD_HELPER, (old) => PLAIN_SPREAD + old.replace(/.+/g, ''));
  return { code: es5, maps: [sourceMapText!, ...maps] };
}
