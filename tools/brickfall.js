#!/usr/bin/env node
// The package ships as TypeScript, so that it runs the same from a checkout, a tarball or a git URL. Bundling it at
// each start is a second quicker than a loader, and writes nothing. As CommonJS, a package loads only when it is used.
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { compileFunction } from 'node:vm';

const entry = new URL('./cli.ts', import.meta.url);
const require = createRequire(entry);

const { engines } = require('../package.json');
if (!require('semver/functions/satisfies')(process.version, engines.node, { includePrerelease: true })) {
  const wanted = engines.node.replace(/\^(\d+)\.(\d+)\.0/g, '$1 from $1.$2').replace(/>=(\d+)\.0\.0/, '$1 and later');
  console.error(
    `error: this is Node ${process.versions.node}, and Brickfall needs Node ${wanted.split(' || ').join(', or ')}. ` +
      'Install one from https://nodejs.org.',
  );
  process.exit(1);
}

const { outputFiles } = require('esbuild').buildSync({
  entryPoints: [fileURLToPath(entry)],
  bundle: true,
  platform: 'node',
  format: 'cjs',
  packages: 'external',
  // A default export does not survive `require`, so this one is bundled.
  alias: { 'env-paths': require.resolve('env-paths') },
  supported: { 'dynamic-import': false },
  define: { 'import.meta.url': JSON.stringify(entry) },
  write: false,
  logLevel: 'warning',
});
// esbuild reaches each export through a getter, which for this package would add a fifth to the time of a build.
const code = outputFiles[0].text.replaceAll('__toESM(require("@babel/types"), 1)', '{ ...require("@babel/types") }');
compileFunction(code, ['require'], { filename: 'brickfall' })(require);
