// The best results of the chosen mode and rules.
import { Picture } from '../art/picture-names.baked';
import { modeAt } from '../core';
import { RESULTS_KEPT, ResultWord } from '../formats/results';
import { headOf, isPartial, type ReplayReader } from '../formats/replay';
import type { PlaySession } from '../play/session';
import { watchReplay } from '../play/playback';
import { bestResults, replayOfRank, wipeResults } from '../saves/best';
import { chosenTable, type Profile } from '../saves/profile';
import { Screen, stayAwake, type Action, type Page, type Ui } from '../ui';
import { lettersOf, resultText } from './statistics';
import { pageOfMode } from './modes.baked';
import { IS_LARGE } from './page.baked';
import { ask, exitPage, openPages, type Exits, type Pages } from './pager';

function tell(ui: Ui, page: Page, back: Action): void {
  openPages(ui, Screen.Menu, [() => page], { start: back, back });
}

function playReplay(session: PlaySession, replay: ReplayReader, back: Action): void {
  if (watchReplay(session, replay, Screen.Menu, { back })) stayAwake();
  else tell(session.ui, { picture: Picture.Cross, text: 'NO/DATA', act: back }, back);
}

/** Plays the replay of a result. If only its later part is kept, a page says so first. */
function watchResult(session: PlaySession, rank: number, back: Action): void {
  const replay = replayOfRank(session.profile, chosenTable(session.profile), rank);
  const head = headOf(replay);
  const play = (): void => playReplay(session, replay, back);
  if (head && isPartial(head)) tell(session.ui, { picture: Picture.Play, text: 'PART/ONLY', act: play }, back);
  else play();
}

/** Returns undefined if no result has that rank yet. */
function describeResult(profile: Profile, rank: number): string | undefined {
  const tableId = chosenTable(profile);
  const entry = bestResults(profile, tableId).subarray(ResultWord.Count * (rank - 1));
  if (!entry[ResultWord.Value]) return undefined;
  const result = resultText(entry[ResultWord.Value], modeAt(tableId.modeIndex).isRace);
  const letters = lettersOf(entry[ResultWord.Name]);
  // The result goes on the line that is sure to be seen: the last on the large display, and the first on the others.
  return IS_LARGE ? letters + '/' + result : result + '/' + letters;
}

export function openBest(session: PlaySession, exits: Required<Exits>): void {
  const { ui, profile } = session;

  function resultPage(at: number): Page {
    const result = describeResult(profile, at + 1);
    const { picture } = pageOfMode(chosenTable(profile).modeIndex);
    const page: Page = { picture, text: 'NO.' + (at + 1) + '/' + (result || '-') };
    if (result) page.act = () => watchResult(session, at + 1, () => open(at));
    return page;
  }

  function wipe(): void {
    wipeResults(profile, chosenTable(profile));
    exits.back();
  }

  function open(at: number): void {
    const pages: Pages = new Array(RESULTS_KEPT).fill(resultPage);
    const askToWipe = (): void => ask(ui, Screen.Menu, 'ALL?', wipe, () => open(RESULTS_KEPT));
    pages.push(() => ({ picture: Picture.Bin, text: 'WIPE', act: askToWipe }), exitPage(exits.back));
    openPages(ui, Screen.Menu, pages, exits, at);
  }

  open(0);
}
