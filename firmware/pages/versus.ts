// What a match shows between its spells of play.
import { Standing, type Match } from '../link/match';
import { awaitCalm, nothing, Screen, setScreen, type Stage } from '../stage';
import { BREAK } from './page.baked';
import { exitPage, openPages } from './pager';
import { pageOfStanding } from './versus.baked';

type VersusExits = Record<'start' | 'leave', () => void>;

/** More characters than this do not fit on a line. */
const LONGEST_TALLY = 4;

function tallyText({ wins, losses }: Match): string {
  return wins + ((wins + '-' + losses).length > LONGEST_TALLY ? BREAK : '') + '-' + losses;
}

export function openVersus(stage: Stage, match: Match, standing: Standing, exits: VersusExits): void {
  const look = pageOfStanding(standing);
  // Until its end has been answered, the well stays up.
  if (!look) return setScreen(stage, Screen.Over, nothing);
  const isResult = standing >= Standing.Left;
  const page = { picture: look.picture, text: isResult ? look.text + '/' + tallyText(match) : look.text };
  // The player may still be pressing for the game.
  awaitCalm(stage);
  openPages(stage, isResult ? Screen.Over : Screen.Pause, [() => page, exitPage(exits.leave)], exits);
}
