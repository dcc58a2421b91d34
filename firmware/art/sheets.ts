// Cuts the pictures out of their sheets. Only baked modules use this.
import { refuse } from '../tables';
import { checkedRows } from './packing';
import { SHEETS } from './pictures';

const SIZES = { large: 10, small: 7 };

export function cutOut(size: keyof typeof SIZES): string[][] {
  return SHEETS.flatMap(({ names, [size]: lines }) =>
    names.map((name, place) => {
      if (SHEETS.flatMap((sheet) => [...sheet.names]).filter((other) => other === name).length > 1)
        refuse(`two pictures are named ${name}`, `'${name}'`);
      // The last takes all that is left, so that nothing is passed over.
      const rows = lines.map((line) =>
        line
          .split(' ')
          .slice(place, place < names.length - 1 ? place + 1 : undefined)
          .join(' '),
      );
      try {
        return checkedRows(`the ${size} picture ${name}`, rows, SIZES[size]);
      } catch (error) {
        const { message, near } = error as Error & { near: string };
        return refuse(message, lines[rows.indexOf(near)]);
      }
    }),
  );
}
