import { tokenizer, tokTypes, type Token } from 'acorn';
import { FIRST_TOKEN, LONG_STRING, SHORT_STRING, TOKENS } from '../../hardware/espruino-tokens';

const byte = String.fromCharCode;

/** Two words, or the two signs of `a - -b`, would read as one without a space. */
const WOULD_JOIN = /[\w$]{2}|\+\+|--/;

function rawString(text: string): string {
  const { length } = text;
  return (length < 256 ? byte(SHORT_STRING, length) : byte(LONG_STRING, length & 255, length >> 8)) + text;
}

/** Each character of the result is a byte. Espruino leaves a string in this form in flash. */
export function pretokenise(code: string): string {
  let result = '';
  let lastPlain = '';
  for (const { type, start, end, value } of tokenizer(code, { ecmaVersion: 2020 }) as Iterable<Token & Valued>) {
    const text = code.slice(start, end);
    const isRaw = type === tokTypes.string && /^[^\u0100-\uffff]{1,65535}$/.test(value);
    const isPlain = !isRaw && !TOKENS.includes(text);
    if (isPlain) result += WOULD_JOIN.test(lastPlain.slice(-1) + text[0]) ? ` ${text}` : text;
    else result += isRaw ? rawString(value) : byte(FIRST_TOKEN + TOKENS.indexOf(text));
    lastPlain = isPlain ? text : '';
  }
  return result;
}

interface Valued {
  value: string;
}
