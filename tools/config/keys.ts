// Finds what JSON5 accepts without a word, such as a key that is given twice.
import { parseWithTokens, type Token } from '../stored/script';

const MOST_DEPTH = 8;
const TOO_DEEP = 'its brackets are nested too deeply';

function tokensOfValue(text: string): Token[] {
  try {
    return parseWithTokens(`(${text}\n)`).tokens;
  } catch (error) {
    throw error instanceof SyntaxError ? error : new Error(TOO_DEEP);
  }
}

/** The paths of the keys that an object has twice. Throws if the nesting is deeper than any config's. */
export function repeatedKeys(text: string): string[] {
  const repeated = new Set<string>();
  const open: { keys: Set<string>; key: string }[] = [];
  let word = '';
  for (const { type, value } of tokensOfValue(text)) {
    if (type.label === '{' || type.label === '[') {
      if (open.push({ keys: new Set(), key: '' }) > MOST_DEPTH) throw new Error(TOO_DEEP);
    } else if (type.label === '}' || type.label === ']') {
      open.pop();
    } else if (type.label === ':') {
      const object = open.at(-1)!;
      object.key = word;
      if (object.keys.has(word)) repeated.add(open.map(({ key }) => key).join('.'));
      object.keys.add(word);
    }
    word = `${value}`;
  }
  return [...repeated];
}
