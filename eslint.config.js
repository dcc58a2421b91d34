import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const ESPRUINO_API =
  `E Graphics global process require print getTime setTime pinMode digitalRead digitalWrite analogWrite
  setWatch clearWatch setTimeout setInterval clearTimeout setDeepSleep D24`.split(/\s+/);

/** Keeps the imports of a folder to the one direction in which data flows. */
function mayNotImport(files, folders) {
  const patterns = [{ regex: `(^|/)(${folders.join('|')})(/|$)`, message: 'See "Shape" in docs/firmware.md.' }];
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
  mayNotImport(['firmware/**'], ['sim', 'tools', 'hardware']),
  mayNotImport(['firmware/core/**'], ['ui', 'drivers', 'sim', 'tools', 'hardware']),
  mayNotImport(['firmware/drivers/**'], ['core', 'ui', 'sim', 'tools', 'hardware']),
  mayNotImport(['hardware/**'], ['firmware', 'sim', 'tools']),
  mayNotImport(['sim/**'], ['tools']),
  {
    files: ['firmware/**'],
    ignores: ['firmware/drivers/**', 'firmware/*.d.ts'],
    rules: { 'no-restricted-globals': ['error', ...ESPRUINO_API] },
  },
);
