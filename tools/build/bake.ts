// Runs each `*.baked.ts` module on the computer and puts its exports in its place, as literals.
import { build, type Plugin } from 'esbuild';
import { readdirSync } from 'node:fs';
import type { BuildInput } from '../../hardware/build-input';
import { packagePath } from '../paths';

const PURE = '/* @__PURE__ */';
const BAKED = /\.baked\.ts$/;
/** The name of a module that is made here. */
const TABLES = 'tables';

/** In one string, a list of them can be packed as base64. */
const SEPARATOR = '|';
const isListOfStrings = (value: unknown): value is string[] =>
  Array.isArray(value) &&
  value.length > 8 &&
  value.every((item) => typeof item === 'string' && !item.includes(SEPARATOR));

function literal(value: unknown): string {
  if (isListOfStrings(value)) return `${PURE} ${literal(value.join(SEPARATOR))}.split(${literal(SEPARATOR)})`;
  if (Array.isArray(value)) return `[${value.map(literal).join()}]`;
  if (['string', 'boolean'].includes(typeof value) || Number.isFinite(value)) return JSON.stringify(value);
  if (value?.constructor !== Object) throw new Error(`a baked module cannot export ${String(value)}`);
  return `{${Object.entries(value).map(([key, field]) => `${JSON.stringify(key)}:${literal(field)}`)}}`;
}

/** All the typed arrays are views of one string, which Espruino leaves in flash once the program is pretokenised. */
function modulesOf(baked: Record<string, unknown>[]): { tables: string; modules: string[] } {
  let bytes = '';
  const view = (table: Uint8Array): string => {
    const at = Math.ceil(bytes.length / table.BYTES_PER_ELEMENT) * table.BYTES_PER_ELEMENT;
    bytes = bytes.padEnd(at) + Buffer.from(table.buffer, table.byteOffset, table.byteLength).toString('latin1');
    return `${PURE} new ${table.constructor.name}(TABLES, ${at}, ${table.length})`;
  };
  const exported = ([name, value]: [string, unknown]): string =>
    `export const ${name} = ${ArrayBuffer.isView(value) ? view(value as Uint8Array) : literal(value)};`;
  const modules = baked.map((values) => {
    // So that a module's first table can also be read as words.
    bytes = bytes.padEnd(4 * Math.ceil(bytes.length / 4));
    return [`import { TABLES } from '${TABLES}';`, ...Object.entries(values).map(exported)].join('\n');
  });
  return { tables: `export const TABLES = ${PURE} E.toArrayBuffer(${literal(bytes)});`, modules };
}

async function exportsOf(path: string, input: BuildInput): Promise<Record<string, unknown>> {
  const { outputFiles } = await build({
    entryPoints: [path],
    bundle: true,
    format: 'cjs',
    write: false,
    logLevel: 'silent',
  });
  const module = { exports: {} };
  new Function('module', 'BUILD', outputFiles[0].text)(module, input);
  return module.exports;
}

export function bake(input: BuildInput): Plugin {
  return {
    name: 'bake',
    async setup(bundler) {
      const names = readdirSync(packagePath('firmware'), { recursive: true, encoding: 'utf8' });
      const paths = names
        .filter((name) => BAKED.test(name))
        .sort()
        .map((name) => packagePath('firmware', name));
      const { tables, modules } = modulesOf(await Promise.all(paths.map((path) => exportsOf(path, input))));
      bundler.onLoad({ filter: BAKED }, ({ path }) => ({ contents: modules[paths.indexOf(path)] }));
      bundler.onResolve({ filter: new RegExp(`^${TABLES}$`) }, () => ({ path: TABLES, namespace: TABLES }));
      bundler.onLoad({ filter: /./, namespace: TABLES }, () => ({ contents: tables }));
    },
  };
}
