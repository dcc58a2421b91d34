// What JSON5 does not tell of a text that it has accepted.
import { tokenizer, tokTypes, type Token } from 'acorn';

const MOST_DEPTH = 8;

/** The paths of the keys that an object has twice. Throws if the nesting is deeper than any config's. */
export function repeatedKeys(text: string): string[] {
  const repeated = new Set<string>();
  const open: { keys: Set<string>; key: string }[] = [];
  let word = '';
  for (const token of tokenizer(text, { ecmaVersion: 'latest' })) {
    if (token.type === tokTypes.braceL || token.type === tokTypes.bracketL) {
      if (open.push({ keys: new Set(), key: '' }) > MOST_DEPTH) throw new Error('its brackets are nested too deeply');
    } else if (token.type === tokTypes.braceR || token.type === tokTypes.bracketR) {
      open.pop();
    } else if (token.type === tokTypes.colon) {
      const object = open.at(-1)!;
      object.key = word;
      if (object.keys.has(word)) repeated.add(open.map(({ key }) => key).join('.'));
      object.keys.add(word);
    }
    word = `${(token as Token & { value: unknown }).value}`;
  }
  return [...repeated];
}
