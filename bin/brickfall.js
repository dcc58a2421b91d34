#!/usr/bin/env node
// The package ships as TypeScript, so that it runs the same from a checkout, a tarball or a git URL. Bundling it at
// each start is a second quicker than a loader, and writes nothing. As CommonJS, a package loads only when it is used.
import { build } from 'esbuild';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { compileFunction } from 'node:vm';

const entry = new URL('../tools/cli.ts', import.meta.url);
const { outputFiles } = await build({
  entryPoints: [fileURLToPath(entry)],
  bundle: true,
  platform: 'node',
  format: 'cjs',
  packages: 'external',
  // A default export does not survive `require`, so this one is bundled.
  alias: { 'env-paths': fileURLToPath(import.meta.resolve('env-paths')) },
  supported: { 'dynamic-import': false },
  define: { 'import.meta.url': JSON.stringify(entry) },
  write: false,
  logLevel: 'warning',
});
compileFunction(outputFiles[0].text, ['require'], { filename: 'brickfall' })(createRequire(entry));
