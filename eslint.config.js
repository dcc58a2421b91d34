import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import importX, { createNodeResolver } from 'eslint-plugin-import-x';
import globals from 'globals';
import { tsImport } from 'tsx/esm/api';
import ts from 'typescript-eslint';

const ESPRUINO_API =
  `E Graphics global process require print getTime setTime pinMode digitalRead digitalWrite analogWrite
  setWatch clearWatch setTimeout setInterval clearTimeout setDeepSleep NRF D24 wiring`.split(/\s+/);

const COMPUTER = ['hardware', 'sim', 'tools', 'web'];
/** The firmware's folders, with what each may import. */
const MAY_IMPORT = {
  core: [],
  formats: ['core'],
  art: ['core'],
  drivers: [],
  link: ['formats', 'drivers'],
  saves: ['core', 'formats', 'art', 'drivers'],
  play: ['core', 'formats', 'art', 'drivers', 'link', 'saves', 'ui'],
  pages: ['core', 'formats', 'art', 'drivers', 'link', 'saves', 'ui', 'play'],
};

/** Keeps the imports of a folder to the one direction in which data flows, and to the core's one door. */
function mayNotImport(files, folders) {
  const message = 'See "Shape" in docs/firmware.md.';
  const patterns = [{ regex: '^\\.(.*/)?core/(?!index$)', message }];
  if (folders.length) patterns.push({ regex: `^(\\.\\./)+(${folders.join('|')})(/|$)`, message });
  return { files, rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

const { boardFilesOf, misusesIn } = await tsImport('./tools/build/built-ins.ts', import.meta.url);

/** Shows in the editor what the build would refuse: JavaScript that Espruino lacks. */
const onlyEspruinosBuiltIns = {
  create: ({ sourceCode, report }) => ({
    Program(root) {
      const { program, esTreeNodeToTSNodeMap } = sourceCode.parserServices;
      const file = esTreeNodeToTSNodeMap.get(root);
      for (const { node, fault } of boardFilesOf(program).has(file) ? misusesIn(program, file) : []) {
        const [start, end] = [node.getStart(), node.end].map((at) => sourceCode.getLocFromIndex(at));
        report({ loc: { start, end }, message: fault });
      }
    },
  }),
};

export default defineConfig(
  { ignores: ['dist', 'site'] },
  js.configs.recommended,
  { files: ['**/*.ts'], extends: [ts.configs.recommended] },
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  {
    files: ['test/bench/baseline.js'],
    languageOptions: {
      ecmaVersion: 5,
      sourceType: 'script',
      globals: Object.fromEntries('SPI SCK MOSI CS PINS pinMode setWatch'.split(' ').map((name) => [name, 'readonly'])),
    },
  },
  {
    files: ['firmware/**/*.ts'],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    plugins: { espruino: { rules: { 'built-ins': onlyEspruinosBuiltIns } } },
    rules: { 'espruino/built-ins': 'error' },
  },
  // This is Espruino's own `require`.
  { files: ['firmware/drivers/**'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  {
    files: ['**/*.ts'],
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts'] },
      'import-x/resolver-next': [createNodeResolver({ extensions: ['.ts'] })],
    },
    rules: { 'import-x/no-cycle': ['error', { ignoreExternal: true }], 'import-x/no-mutable-exports': 'error' },
  },
  mayNotImport(['tools/**', 'test/bench/**', 'web/**'], []),
  mayNotImport(['tools/{board,setup,computer,config}/**'], ['sim']),
  mayNotImport(['sim/**'], ['tools(?!/stored)', 'web']),
  mayNotImport(['tools/stored/**'], ['sim', 'web', 'board', 'build', 'commands', 'computer', 'config', 'setup']),
  mayNotImport(['hardware/**'], ['firmware', 'sim', 'tools', 'web']),
  mayNotImport(['firmware/**'], COMPUTER),
  ...Object.entries(MAY_IMPORT).map(([folder, allowed]) =>
    mayNotImport(
      [`firmware/${folder}/**`],
      [
        ...COMPUTER,
        'main',
        ...[...Object.keys(MAY_IMPORT), 'ui'].filter((other) => other !== folder && !allowed.includes(other)),
      ],
    ),
  ),
  {
    // The install page runs these too.
    files: ['tools/{board,setup}/*.ts', 'web/**/*.ts'],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        { patterns: [{ regex: '^node:|/computer/|^[./]+/(config/)?(files|paths|load)$' }] },
      ],
      'no-restricted-globals': ['error', 'Buffer', 'process'],
    },
  },
  {
    files: ['firmware/**'],
    ignores: ['firmware/drivers/**', 'firmware/*.d.ts'],
    rules: { 'no-restricted-globals': ['error', ...ESPRUINO_API] },
  },
  {
    files: ['firmware/**'],
    ignores: ['firmware/drivers/**', 'firmware/main.ts', 'firmware/*.d.ts', '**/*.baked.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'Program > VariableDeclaration[kind!="const"], ExportNamedDeclaration > VariableDeclaration > [id.name=/^[a-z]/][init.type=/Object|Array|New|Call/]',
          message: 'State is a value that main.ts makes and passes in.',
        },
      ],
    },
  },
  { files: ['firmware/core/**'], rules: { 'no-restricted-globals': ['error', ...ESPRUINO_API, 'BUILD'] } },
);
