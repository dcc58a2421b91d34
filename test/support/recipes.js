import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Applies each diff of docs/hacking.md to a copy of the project. */
export function followRecipes(folder) {
  const manual = readFileSync(join(folder, 'docs', 'hacking.md'), 'utf8');
  for (const [, name, body] of manual.matchAll(/```diff\n--- (\S+)\n([^]*?)\n```/g)) {
    const path = join(folder, name);
    for (const hunk of body.split('\n@@\n')) {
      const [before, after] = ['+', '-'].map((other) =>
        hunk
          .split('\n')
          .flatMap((line) => (line[0] === other ? [] : line.slice(1)))
          .join('\n'),
      );
      const source = existsSync(path) ? readFileSync(path, 'utf8') : '';
      if (source && source.split(before).length !== 2) throw new Error(`${name} does not have this once:\n${before}`);
      writeFileSync(path, source ? source.replace(before, () => after) : `${after}\n`);
    }
  }
}
