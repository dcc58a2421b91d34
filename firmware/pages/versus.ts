// The pages that a match shows whenever it is not in play.
import { MatchState, type Match } from '../link/match';
import { ignoreMashing, nothing, Screen, setScreen, type Ui } from '../ui';
import { BREAK } from './page.baked';
import { exitPage, openPages } from './pager';
import { pageOfMatchState } from './versus.baked';

type VersusExits = Record<'start' | 'leave', () => void>;

/** More characters than this do not fit on a line. */
const LONGEST_TALLY = 4;

function tallyText({ wins, losses }: Match): string {
  return wins + ((wins + '-' + losses).length > LONGEST_TALLY ? BREAK : '') + '-' + losses;
}

export function openVersus(ui: Ui, match: Match, state: MatchState, exits: VersusExits): void {
  const look = pageOfMatchState(state);
  // After a top-out the well stays on the display until the rival has answered.
  if (!look) return setScreen(ui, Screen.Over, nothing);
  const isResult = state >= MatchState.Left;
  const page = { picture: look.picture, text: isResult ? look.text + '/' + tallyText(match) : look.text };
  // The player may still be pressing for the game.
  ignoreMashing(ui);
  openPages(ui, isResult ? Screen.Over : Screen.Pause, [() => page, exitPage(exits.leave)], exits);
}
