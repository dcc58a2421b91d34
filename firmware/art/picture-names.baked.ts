import { refuse } from '../tables';
import { SHEETS } from './pictures';
import { cutOut } from './sheets';

const names = SHEETS.flatMap((sheet) => [...sheet.names]);
names.forEach((name, place) => names.indexOf(name) < place && refuse(`two pictures are named ${name}`, name));
// A slip fails every build, and not only that of the layout which would show it.
cutOut('large');
cutOut('small');

export type Picture = number;
export const Picture = Object.fromEntries(names.map((name, place) => [name, place])) as Record<
  (typeof names)[number],
  Picture
>;
