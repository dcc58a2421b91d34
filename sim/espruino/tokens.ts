// Reads a pretokenised program back as text. Espruino's jslex.h numbers the tokens.
const FIRST_TOKEN = 138;
const TOKENS =
  `== === != !== <= << <<= >= >> >>> >>= >>>= += -= ++ -- *= /= %= &= && |= || ^= => if else do while for break
  continue function return var let const this throw try catch finally true false null undefined new in instanceof switch
  case default delete typeof void debugger class extends super static of`.split(/\s+/);

const enum Raw {
  ShortString = 0xd1,
  LongString,
}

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
    [Raw.ShortString]: () => string(next()),
    [Raw.LongString]: () => string(next() | (next() << 8)),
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
