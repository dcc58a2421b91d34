import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const ESPRUINO_API =
  `E Graphics global process require print getTime setTime pinMode digitalRead digitalWrite analogWrite
  setWatch clearWatch setTimeout setInterval clearTimeout setDeepSleep NRF D24 wiring`.split(/\s+/);

/** Keeps the imports of a folder to the one direction in which data flows, and to the core's one door. */
function mayNotImport(files, folders) {
  const message = 'See "Shape" in docs/firmware.md.';
  const patterns = [{ regex: '(^|/)core/(?!index$)', message }];
  if (folders.length) patterns.push({ regex: `(^|/)(${folders.join('|')})(/|$)`, message });
  return { files, rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

export default defineConfig(
  { ignores: ['dist', 'site'] },
  js.configs.recommended,
  { files: ['**/*.ts'], extends: [ts.configs.recommended] },
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  {
    files: ['bench/baseline.js'],
    languageOptions: {
      ecmaVersion: 5,
      sourceType: 'script',
      globals: Object.fromEntries('SPI SCK MOSI CS PINS pinMode setWatch'.split(' ').map((name) => [name, 'readonly'])),
    },
  },
  // This is Espruino's own `require`.
  { files: ['firmware/drivers/**'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  mayNotImport(['tools/**', 'bench/**', 'scripts/**'], []),
  {
    // The install page runs these too.
    files: ['tools/{board,setup}/**', 'web/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ regex: '^node:|/computer/|^[./]+/(config/)?(files|paths|load)$|firmware/core/' }] },
      ],
      'no-restricted-globals': ['error', 'Buffer', 'process'],
    },
  },
  mayNotImport(['firmware/**'], ['sim', 'tools', 'hardware']),
  mayNotImport(['firmware/core/**'], ['inputs', 'ui', 'drivers', 'sim', 'tools', 'hardware']),
  mayNotImport(['firmware/formats/**'], ['inputs', 'ui', 'drivers', 'sim', 'tools', 'hardware']),
  mayNotImport(['firmware/drivers/**'], ['core', 'inputs', 'ui', 'sim', 'tools', 'hardware']),
  mayNotImport(['firmware/inputs/**'], ['ui', 'sim', 'tools', 'hardware']),
  mayNotImport(['hardware/**'], ['firmware', 'sim', 'tools']),
  mayNotImport(['sim/**'], ['tools']),
  {
    files: ['firmware/**'],
    ignores: ['firmware/drivers/**', 'firmware/*.d.ts'],
    rules: { 'no-restricted-globals': ['error', ...ESPRUINO_API] },
  },
  {
    files: ['firmware/core/**'],
    rules: {
      'no-restricted-globals': ['error', ...ESPRUINO_API, 'BUILD'],
      'no-restricted-syntax': [
        'error',
        {
          selector: ':matches(Program, ExportNamedDeclaration) > VariableDeclaration[kind!="const"]',
          message: 'The core keeps all its state in a game.',
        },
      ],
    },
  },
);
