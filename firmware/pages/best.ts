// The best results of the chosen mode and rules.
import { Picture } from '../art/picture-names.baked';
import { modeAt } from '../core';
import { RESULTS_KEPT, ResultWord } from '../formats/results';
import { headOf, isPartial } from '../formats/replay';
import type { PlaySession } from '../play/session';
import { watchReplay } from '../play/playback';
import { bestResults, replayOfRank, wipeResults } from '../saves/best';
import { chosenTable } from '../saves/profile';
import { Screen, stayAwake, type Page } from '../ui';
import { lettersOf, resultText } from './statistics';
import { pageOfMode } from './modes.baked';
import { IS_LARGE } from './page.baked';
import { ask, exitPage, openPages, type Exits, type Pages } from './pager';

export function openBest(session: PlaySession, exits: Required<Exits>): void {
  const { ui, profile } = session;
  const tableId = chosenTable(profile);

  function watch(rank: number): void {
    const back = (): void => open(rank - 1);
    const replay = replayOfRank(profile, tableId, rank);
    const head = headOf(replay);

    function tell(picture: Picture, text: string, act: () => void): void {
      openPages(ui, Screen.Menu, [() => ({ picture, text, act })], { start: back, back });
    }

    function play(): void {
      if (watchReplay(session, replay, Screen.Menu, back)) stayAwake();
      else tell(Picture.Cross, 'NO/DATA', back);
    }

    if (head && isPartial(head)) tell(Picture.Play, 'PART/ONLY', play);
    else play();
  }

  function resultPage(rank: number): Page {
    const { picture } = pageOfMode(tableId.modeIndex);
    const entry = bestResults(profile, tableId).subarray(ResultWord.Count * (rank - 1));
    const place = 'NO.' + rank + '/';
    if (!entry[ResultWord.Value]) return { picture, text: place + '-' };
    const result = resultText(entry[ResultWord.Value], modeAt(tableId.modeIndex).isRace);
    const letters = lettersOf(entry[ResultWord.Name]);
    // The result goes on the line that is sure to be seen: the last on the large display, and the first on the others.
    const text = place + (IS_LARGE ? letters + '/' + result : result + '/' + letters);
    return { picture, text, act: () => watch(rank) };
  }

  function wipe(): void {
    wipeResults(profile, tableId);
    exits.back();
  }

  function open(at: number): void {
    const pages: Pages = [1, 2, 3, 4, 5].map((rank) => () => resultPage(rank));
    const askToWipe = (): void => ask(ui, Screen.Menu, 'ALL?', wipe, () => open(RESULTS_KEPT));
    pages.push(() => ({ picture: Picture.Bin, text: 'WIPE', act: askToWipe }), exitPage(exits.back));
    openPages(ui, Screen.Menu, pages, exits, at);
  }

  open(0);
}
