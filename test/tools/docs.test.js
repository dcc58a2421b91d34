import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { generatedFiles } from '../../tools/docs/generated';
import { packagePath } from '../../tools/paths';

test.each(Object.entries(await generatedFiles()))('%s is what "npm run docs" would write', (path, text) => {
  expect(readFileSync(packagePath(path), 'utf8')).toBe(text);
});
