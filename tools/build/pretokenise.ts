import { FIRST_TOKEN, LONG_STRING, SHORT_STRING, TOKENS } from '../../hardware/espruino-tokens';
import type { Token } from '../../stored/script';

const byte = String.fromCharCode;

/** Two words, or the two signs of `a - -b`, would read as one without a space. */
const WOULD_JOIN = /[\w$]{2}|\+\+|--/;

function rawString(text: string): string {
  const { length } = text;
  return (length < 256 ? byte(SHORT_STRING, length) : byte(LONG_STRING, length & 255, length >> 8)) + text;
}

/** Returns the bytes of each token, a character each. Espruino leaves a string in this form in flash. */
export function pretokenise(code: string, tokens: Token[]): string[] {
  let lastPlain = '';
  return tokens.map(({ type, start, end, value }) => {
    const [text, before] = [code.slice(start, end), lastPlain];
    lastPlain = '';
    if (type.label === 'string' && /^[^\u0100-\uffff]{1,65535}$/.test(value)) return rawString(value);
    if (TOKENS.includes(text)) return byte(FIRST_TOKEN + TOKENS.indexOf(text));
    lastPlain = text;
    return WOULD_JOIN.test(before.slice(-1) + text[0]) ? ` ${text}` : text;
  });
}
