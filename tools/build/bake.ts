// Runs each `*.baked.ts` module on the computer and puts its exports in its place, as literals.
import { build, type Plugin } from 'esbuild';
import type { BuildInput } from '../../hardware/build-input';

const PURE = '/* @__PURE__ */';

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

/** A module's typed arrays are views of one string, which Espruino leaves in flash once the program is pretokenised. */
function moduleOf(values: Record<string, unknown>): string {
  let bytes = '';
  const view = (table: Uint8Array): string => {
    const at = Math.ceil(bytes.length / table.BYTES_PER_ELEMENT) * table.BYTES_PER_ELEMENT;
    bytes = bytes.padEnd(at) + Buffer.from(table.buffer, table.byteOffset, table.byteLength).toString('latin1');
    return `${PURE} new ${table.constructor.name}(TABLES, ${at}, ${table.length})`;
  };
  const exported = Object.entries(values).map(
    ([name, value]) =>
      `export const ${name} = ${ArrayBuffer.isView(value) ? view(value as Uint8Array) : literal(value)};`,
  );
  return [`const TABLES = ${PURE} E.toArrayBuffer(${literal(bytes)});`, ...exported].join('\n');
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
    setup(bundler) {
      bundler.onLoad({ filter: /\.baked\.ts$/ }, async ({ path }) => ({
        contents: moduleOf(await exportsOf(path, input)),
      }));
    },
  };
}
