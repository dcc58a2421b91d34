// Rewrites a program so that the simulator can see two things: a hang, by counting the rounds of its loops, as code
// takes no time here; and the use of a built-in that Espruino lacks.
import { nodesIn, parseScript } from '../../tools/stored/script';
import { AS_ON_ESPRUINO, DOUBTFUL_MEMBERS } from './built-ins';

export const COUNT_ROUND = '$round';
/** Espruino would take minutes for this many rounds. */
export const MOST_ROUNDS = 2e6;

export class Hang extends Error {
  constructor() {
    super('it is stuck in a loop');
  }
}

let last = { code: '', counted: '' };

const NEEDS_REWRITING = new RegExp(`\\b(for|while)\\b|\\.(${[...DOUBTFUL_MEMBERS].join('|')})\\b`);

export function instrumented(code: string): string {
  if (!NEEDS_REWRITING.test(code)) return code;
  // Handhelds differ in their wiring, which comes first and has no loop.
  const [prelude] = /^var \$w=[^;]*;/.exec(code) ?? [];
  if (prelude) return prelude + instrumented(code.slice(prelude.length));
  if (code === last.code) return last.counted;
  const insertions: [number, string][] = [];
  for (const node of nodesIn(parseScript(code).program)) {
    if (node.type === 'ForStatement' || node.type === 'WhileStatement' || node.type === 'DoWhileStatement') {
      insertions.push([node.body.start!, `{${COUNT_ROUND}();`], [node.body.end!, '}']);
    } else if (
      node.type === 'MemberExpression' &&
      !node.computed &&
      node.property.type === 'Identifier' &&
      DOUBTFUL_MEMBERS.has(node.property.name)
    ) {
      const dot = code.lastIndexOf('.', node.property.start!);
      insertions.push([node.start!, `(${AS_ON_ESPRUINO}(`], [dot, `,"${node.property.name}"))`]);
    }
  }
  insertions.sort((a, b) => a[0] - b[0]);
  const parts = insertions.map(([at, text], index) => code.slice(insertions[index - 1]?.[0] ?? 0, at) + text);
  last = { code, counted: parts.join('') + code.slice(insertions.at(-1)?.[0] ?? 0) };
  return last.counted;
}
