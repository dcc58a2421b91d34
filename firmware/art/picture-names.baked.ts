import { SHEETS } from './pictures';

const names = SHEETS.flatMap((sheet) => [...sheet.names]);

export type Picture = number;
export const Picture = Object.fromEntries(names.map((name, place) => [name, place])) as Record<
  (typeof names)[number],
  Picture
>;
