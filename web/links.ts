// Messages name a place in the docs as the terminal prints it, such as wiring.md#espruino. On a page that is a link.
import { create } from './dom';
import { pageOfDoc } from './protocol';

export const DOC_NAME = /\b((?:docs\/[a-z-]+|wiring|CHANGELOG)\.md(?:#[a-z0-9-]+)?)/;

export function withLinks(text: string): (Node | string)[] {
  // Splitting by a pattern with a group puts the matches at the odd places.
  return text.split(DOC_NAME).map((part, at) => {
    const href = `./${part.replace(/[^#]*/, pageOfDoc)}`;
    return at % 2 ? Object.assign(create('a', part), { href, target: '_blank' }) : part;
  });
}
