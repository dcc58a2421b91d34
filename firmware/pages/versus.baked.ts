import { Picture } from '../art/picture-names.baked';
import { Standing } from '../link/match';
import { inFlash } from '../tables';

/** A result's text goes on with the tally. */
const PAGES: Partial<Record<Standing, { picture: Picture; text: string }>> = {
  [Standing.Found]: { picture: Picture.Plug, text: '2P/PLAY' },
  [Standing.OtherVersion]: { picture: Picture.Plug, text: '2P/BAD/VER' },
  [Standing.OtherWell]: { picture: Picture.Plug, text: '2P/BAD/WELL' },
  [Standing.Ready]: { picture: Picture.Hourglass, text: '2P/WAIT' },
  [Standing.Paused]: { picture: Picture.Play, text: '2P/GO' },
  [Standing.Unplugged]: { picture: Picture.Plug, text: '2P/NO/LINK' },
  [Standing.Left]: { picture: Picture.Door, text: 'LEFT' },
  [Standing.Won]: { picture: Picture.Cup, text: 'WIN' },
  [Standing.Lost]: { picture: Picture.Skull, text: 'LOSS' },
  [Standing.Drawn]: { picture: Picture.Flag, text: 'DRAW' },
};

export const pageOfStanding = inFlash(Array.from({ length: Standing.Drawn + 1 }, (_, at: Standing) => PAGES[at]));
