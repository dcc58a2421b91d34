// Reads a pretokenised program back as text.
import { FIRST_TOKEN, LONG_STRING, SHORT_STRING, TOKENS } from '../../hardware/espruino-tokens';

/** The form for the board has no semicolon before these, nor between a bracket and a name. A new line stands in. */
const STATEMENT_WORDS = ['if', 'for', 'var', 'return'];
const withNewLines = (code: string): string => code.replace(/\)(?=[a-z_$])/gi, ')\n');

/** Plain ASCII comes back as it is. */
export function untokenise(program: string): string {
  if (!/[\x80-\xff]/.test(program)) return program;
  let at = 0;
  const next = (): number => program.charCodeAt(at++);
  const string = (length: number): string => JSON.stringify(program.slice(at, (at += length)));
  const read: Record<number, () => string> = {
    [SHORT_STRING]: () => string(next()),
    [LONG_STRING]: () => string(next() | (next() << 8)),
  };

  let text = '';
  const beyondAscii = /[\x80-\xff]/g;
  for (let found; (found = beyondAscii.exec(program)); beyondAscii.lastIndex = at) {
    text += withNewLines(program.slice(at, (at = found.index)));
    const code = next();
    const token = read[code]?.() ?? TOKENS[code - FIRST_TOKEN];
    text += token === undefined ? found[0] : `${STATEMENT_WORDS.includes(token) ? '\n' : ' '}${token} `;
  }
  return text + withNewLines(program.slice(at));
}
