// Runs each `*.baked.ts` module on the computer and puts its exports in its place, as literals.
import { build, type Plugin } from 'esbuild';
import type { BuildInput } from '../../hardware/build-input';

class BuiltIn {
  constructor(readonly name: string) {
    if (!/^[A-Z]+\d+$/.test(name)) throw new Error(`${JSON.stringify(name)} is not the name of a pin or a device`);
  }
}

const decoded = (bytes: Buffer): string => `/* @__PURE__ */ atob("${bytes.toString('base64')}")`;

function literal(value: unknown): string {
  if (value instanceof BuiltIn) return value.name;
  if (Array.isArray(value)) return `[${value.map(literal).join()}]`;
  if (value instanceof Uint8Array || value instanceof Int8Array) {
    const bytes = `/* @__PURE__ */ E.toUint8Array(${decoded(Buffer.from(value.buffer))})`;
    return value instanceof Int8Array ? `/* @__PURE__ */ new Int8Array(${bytes})` : bytes;
  }
  if (value instanceof Uint16Array || value instanceof Int32Array) {
    return `/* @__PURE__ */ new ${value.constructor.name}([${value.join()}])`;
  }
  if (typeof value === 'string' && /[^ -~]/.test(value)) return decoded(Buffer.from(value, 'latin1'));
  if (['string', 'number', 'boolean'].includes(typeof value)) return JSON.stringify(value);
  throw new Error(`a baked module cannot export ${String(value)}`);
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
  new Function('module', 'BUILD', 'builtIn', outputFiles[0].text)(module, input, (name: string) => new BuiltIn(name));
  return module.exports;
}

export function bake(input: BuildInput): Plugin {
  return {
    name: 'bake',
    setup(bundler) {
      bundler.onLoad({ filter: /\.baked\.ts$/ }, async ({ path }) => ({
        contents: Object.entries(await exportsOf(path, input))
          .map(([name, value]) => `export const ${name} = ${literal(value)};`)
          .join('\n'),
      }));
    },
  };
}
