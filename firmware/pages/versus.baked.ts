import { Picture } from '../art/picture-names.baked';
import { MatchState } from '../link/match';
import { inFlash } from '../tables';

/** The count of wins and losses is appended to the text of a result. */
const PAGES: Partial<Record<MatchState, { picture: Picture; text: string }>> = {
  [MatchState.Found]: { picture: Picture.Plug, text: '2P/PLAY' },
  [MatchState.OtherVersion]: { picture: Picture.Plug, text: '2P/BAD/VER' },
  [MatchState.OtherWell]: { picture: Picture.Plug, text: '2P/BAD/WELL' },
  [MatchState.Ready]: { picture: Picture.Hourglass, text: '2P/WAIT' },
  [MatchState.Paused]: { picture: Picture.Play, text: '2P/GO' },
  [MatchState.Unplugged]: { picture: Picture.Plug, text: '2P/NO/LINK' },
  [MatchState.Left]: { picture: Picture.Door, text: 'LEFT' },
  [MatchState.Won]: { picture: Picture.Cup, text: 'WIN' },
  [MatchState.Lost]: { picture: Picture.Skull, text: 'LOSS' },
  [MatchState.Drawn]: { picture: Picture.Flag, text: 'DRAW' },
};

export const pageOfMatchState = inFlash(Array.from({ length: MatchState.Drawn + 1 }, (_, at: MatchState) => PAGES[at]));
