// Code takes no time in the simulator, so a hang is detected by counting the rounds of its loops.
import { nodesIn, parseScript } from '../../tools/stored/script';

export const COUNT_ROUND = '$round';
/** Espruino would take minutes for this many rounds. */
export const MOST_ROUNDS = 2e6;

export class Hang extends Error {
  constructor() {
    super('it is stuck in a loop');
  }
}

let last = { code: '', counted: '' };

/** Has every loop call `COUNT_ROUND` in each round. */
export function withCountedLoops(code: string): string {
  if (!/\b(for|while)\b/.test(code)) return code;
  // Handhelds differ in their wiring, which comes first and has no loop.
  const [prelude] = /^var \$w=[^;]*;/.exec(code) ?? [];
  if (prelude) return prelude + withCountedLoops(code.slice(prelude.length));
  if (code === last.code) return last.counted;
  const insertions: [number, string][] = [];
  for (const node of nodesIn(parseScript(code).program)) {
    if (node.type === 'ForStatement' || node.type === 'WhileStatement' || node.type === 'DoWhileStatement') {
      insertions.push([node.body.start!, `{${COUNT_ROUND}();`], [node.body.end!, '}']);
    }
  }
  insertions.sort((a, b) => a[0] - b[0]);
  const parts = insertions.map(([at, text], index) => code.slice(insertions[index - 1]?.[0] ?? 0, at) + text);
  last = { code, counted: parts.join('') + code.slice(insertions.at(-1)?.[0] ?? 0) };
  return last.counted;
}
