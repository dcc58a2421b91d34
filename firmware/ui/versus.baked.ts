import { Picture } from './picture-names';

/** In the order of `Standing`, from `Found`. A result's text goes on with the tally. */
const PAGES: [Picture, string][] = [
  [Picture.Plug, 'VS/PLAY'],
  [Picture.Plug, 'VS/BAD/VER'],
  [Picture.Plug, 'VS/BAD/WELL'],
  [Picture.Hourglass, 'VS/WAIT'],
  [Picture.Play, 'VS/GO'],
  [Picture.Plug, 'VS/NO/LINK'],
  [Picture.Door, 'LEFT'],
  [Picture.Cup, 'WIN'],
  [Picture.Skull, 'LOSS'],
  [Picture.Flag, 'DRAW'],
];

/** One string stays in flash, where a list would take RAM. Each page begins with its picture. */
export const VERSUS_PAGES = ['', ...PAGES.map(([picture, text]) => String.fromCharCode(picture + 64) + text)].join();
