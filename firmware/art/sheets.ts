// Cuts the pictures out of their sheets. Only baked modules use this.
import { refuse } from '../tables';
import { checkedRows } from './packing';
import { SHEETS } from './pictures';

const SIZES = { large: 10, small: 7 };
export const NAMES = SHEETS.flatMap((sheet) => [...sheet.names]);

export function cutOut(size: keyof typeof SIZES): string[][] {
  return SHEETS.flatMap(({ names, [size]: lines }) =>
    names.map((name, place) => {
      if (NAMES.indexOf(name) !== NAMES.lastIndexOf(name)) refuse(`two pictures are named ${name}`, `'${name}'`);
      // The last picture takes all the remaining columns, so that a stray column is noticed.
      const end = place < names.length - 1 ? place + 1 : undefined;
      const rows = lines.map((line) => line.split(' ').slice(place, end).join(' '));
      return checkedRows(`the ${size} picture ${name}`, rows, SIZES[size], lines);
    }),
  );
}
