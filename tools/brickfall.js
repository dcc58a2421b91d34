#!/usr/bin/env node
// The package ships as TypeScript, so that it runs the same from a checkout, a tarball or a git URL. Bundling it at
// each start is a second quicker than a loader, and writes nothing. As CommonJS, a package loads only when it is used.
import { createRequire, SourceMap } from 'node:module';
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
  sourcemap: 'external',
  sourcesContent: false,
  outfile: fileURLToPath(new URL('../bundle.js', entry)),
  write: false,
  logLevel: 'warning',
});
// esbuild reaches each export through a getter, which for this package would add a fifth to the time of a build.
const [map, bundled] = outputFiles.map(({ text }) => text);
const code = bundled.replaceAll('__toESM(require("@babel/types"), 1)', '{ ...require("@babel/types") }');

/** The command itself uses some of the firmware's modules, so a slip in one of those can stop it before any build. */
function placeInFirmware(error) {
  const [, line, column] = /brickfall:(\d+):(\d+)/.exec(error.stack) ?? [];
  const origin = line ? new SourceMap(JSON.parse(map)).findEntry(line - 1, column - 1) : {};
  return origin.originalSource?.startsWith('firmware/') ? `${origin.originalSource}:${origin.originalLine + 1}: ` : '';
}

compileFunction(code, ['require', 'placeInFirmware'], { filename: 'brickfall' })(require, placeInFirmware);
