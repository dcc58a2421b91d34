// Reads a tokenised program back as text, as Espruino's lexer does. EspruinoTools has a function for this too, but it
// writes octal escapes, which the strict mode that the simulator runs in forbids.

/** Each of these words is one byte, in the order of Espruino's jslex.h. */
const FIRST_WORD = 138;
const WORDS =
  `== === != !== <= << <<= >= >> >>> >>= >>>= += -= ++ -- *= /= %= &= && |= || ^= => if else do while for break
  continue function return var let const this throw try catch finally true false null undefined new in instanceof switch
  case default delete typeof void debugger class extends super static of`.split(/\s+/);

/** These bytes are followed by a length of one byte or two, and then by a string's bytes. */
const [STRING_8, STRING_16] = [0xd1, 0xd2];

/** Plain ASCII comes back as it is. */
export function untokenise(program: string): string {
  let at = 0;
  const byte = (): number => program.charCodeAt(at++);
  const twoBytes = (): number => byte() | (byte() << 8);
  const string = (length: number): string => JSON.stringify(program.slice(at, (at += length)));
  const read: Record<number, () => string> = {
    [STRING_8]: () => string(byte()),
    [STRING_16]: () => string(twoBytes()),
  };

  let text = '';
  const beyondAscii = /[\x80-\xff]/g;
  for (let found; (found = beyondAscii.exec(program)); beyondAscii.lastIndex = at) {
    text += program.slice(at, (at = found.index));
    const code = byte();
    const token = read[code]?.() ?? WORDS[code - FIRST_WORD];
    text += token === undefined ? found[0] : ` ${token} `;
  }
  return text + program.slice(at);
}
