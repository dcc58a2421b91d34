// Runs each `*.baked.ts` module on the computer and puts its exports in its place, as literals.
import { build, type Plugin } from 'esbuild';
import { readFileSync } from 'node:fs';
import { relative, sep } from 'node:path';
import type { BuildInput } from '../../hardware/build-input';
import { packagePath, sourcesIn } from '../paths';
import { locatorFor } from './origins';

const PURE = '/* @__PURE__ */';
const BAKED = /\.baked\.ts$/;
/** The name of a module that is made here. */
const TABLES = 'tables';
const SCRIPT_NAME = 'baked-module';

type Exports = Record<string, unknown>;

function literal(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literal).join()}]`;
  if (['string', 'boolean', 'undefined'].includes(typeof value) || Number.isFinite(value))
    return `${JSON.stringify(value)}`;
  if (value?.constructor !== Object) throw new Error(`a baked module cannot export ${String(value)}`);
  return `{${Object.entries(value).map(([key, field]) => `${JSON.stringify(key)}:${literal(field)}`)}}`;
}

/**
 * Makes the body of an `inFlash` table's function. It is a binary search, as Espruino has to read all the code that it
 * skips.
 */
function rowFinder(rows: unknown[], first = 0): string {
  if (rows.length < 2) return `return ${literal(rows[0])};`;
  const half = rows.length >> 1;
  return `if (place < ${first + half}) { ${rowFinder(rows.slice(0, half), first)} } ${rowFinder(rows.slice(half), first + half)}`;
}

/** All the typed arrays are views of one string, which Espruino leaves in flash once the program is pretokenised. */
function modulesOf(baked: Exports[]): { tables: string; modules: string[] } {
  let bytes = '';
  const view = (table: Uint8Array): string => {
    // So that any table can also be read as words.
    const at = 4 * Math.ceil(bytes.length / 4);
    bytes = bytes.padEnd(at) + Buffer.from(table.buffer, table.byteOffset, table.byteLength).toString('latin1');
    return `${PURE} new ${table.constructor.name}(TABLES, ${at}, ${table.length})`;
  };
  const exported = ([name, value]: [string, unknown]): string =>
    typeof value === 'function' && 'rows' in value
      ? `export function ${name}(place) { ${rowFinder(value.rows as unknown[])} }`
      : `export const ${name} = ${ArrayBuffer.isView(value) ? view(value as Uint8Array) : literal(value)};`;
  const modules = baked.map((values) =>
    [`import { TABLES } from '${TABLES}';`, ...Object.entries(values).map(exported)].join('\n'),
  );
  return { tables: `export const TABLES = ${PURE} E.toArrayBuffer(${literal(bytes)});`, modules };
}

/** Finds what `refuse` has pointed at, in the tables first. */
function withPlace(error: Error & { near?: string }, paths: string[]): Error {
  const places = paths.toReversed().flatMap((path) => {
    const lines = readFileSync(packagePath(path), 'utf8').split('\n');
    const line = 1 + lines.findLastIndex((text) => !/^\s*(\/\/|\/?\*)/.test(text) && text.includes(error.near!));
    return line ? `${path}:${line}` : [];
  });
  const isTable = (place: string): boolean => /(core\/modes|settings|pictures|tunes|title\.baked)\.ts:/.test(place);
  return new Error(`${places.find(isTable) ?? places[0] ?? paths.at(-1)}: ${error.message}`, { cause: error });
}

/** A baked module brings others along, so the error may come from any of them. */
function placeOfThrow(error: unknown, map: string): string | undefined {
  const [, line, column] = new RegExp(`${SCRIPT_NAME}:(\\d+):(\\d+)`).exec(`${(error as Error).stack}`) ?? [];
  // `new Function` puts two lines in front of the code.
  return line && locatorFor([map])({ line: Number(line) - 2, column: Number(column) - 1 });
}

async function exportsOf(path: string, input: BuildInput): Promise<Exports> {
  const options = {
    bundle: true,
    format: 'cjs',
    write: false,
    metafile: true,
    sourcemap: 'external',
    outfile: 'baked.js',
    logLevel: 'silent',
  } as const;
  const { outputFiles, metafile } = await build({ ...options, absWorkingDir: packagePath(), entryPoints: [path] });
  const [map, code] = outputFiles.map(({ text }) => text);
  const module = { exports: {} };
  try {
    new Function('module', 'BUILD', `${code}\n//# sourceURL=${SCRIPT_NAME}`)(module, input);
  } catch (error) {
    if ((error as { near?: string }).near === undefined)
      throw new Error(`${placeOfThrow(error, map) ?? path}: ${String(error)}`, { cause: error });
    throw withPlace(error as Error, Object.keys(metafile.inputs));
  }
  return module.exports;
}

export async function bake(input: BuildInput): Promise<Plugin> {
  const paths = sourcesIn('firmware').filter((path) => BAKED.test(path));
  const { tables, modules } = modulesOf(await Promise.all(paths.map((path) => exportsOf(path, input))));
  return {
    name: 'bake',
    setup(bundler) {
      const placeOf = (path: string): number => paths.indexOf(relative(packagePath(), path).replaceAll(sep, '/'));
      bundler.onLoad({ filter: BAKED }, ({ path }) => ({ contents: modules[placeOf(path)] }));
      bundler.onResolve({ filter: new RegExp(`^${TABLES}$`) }, () => ({ path: TABLES, namespace: TABLES }));
      bundler.onLoad({ filter: /./, namespace: TABLES }, () => ({ contents: tables }));
    },
  };
}
