// The best results of the chosen mode and rules.
import { Picture } from '../art/picture-names.baked';
import { modeAt } from '../core';
import { RESULTS_KEPT, ResultWord } from '../formats/results';
import { headOf, isPartial } from '../formats/tape';
import type { Hand } from '../play/hand';
import { watchReplay } from '../play/watch';
import { bestResults, replayOfRank, wipeResults } from '../saves/best';
import { chosenContest } from '../saves/profile';
import { Screen, stayAwake, type Page } from '../stage';
import { lettersOf, resultText } from './figures';
import { lookOfMode } from './modes.baked';
import { IS_ROOMY } from './page.baked';
import { ask, exitPage, openPages, type Exits, type Pages } from './pager';

export function openBest(hand: Hand, exits: Required<Exits>): void {
  const { stage, profile } = hand;
  const contest = chosenContest(profile);

  function watch(rank: number): void {
    const back = (): void => open(rank - 1);
    const replay = replayOfRank(profile, contest, rank);
    const head = headOf(replay);

    function tell(picture: Picture, text: string, act: () => void): void {
      openPages(stage, Screen.Menu, [() => ({ picture, text, act })], { start: back, back });
    }

    function play(): void {
      if (watchReplay(hand, replay, Screen.Menu, back)) stayAwake();
      else tell(Picture.Cross, 'NO/TAPE', back);
    }

    if (head && isPartial(head)) tell(Picture.Play, 'PART/ONLY', play);
    else play();
  }

  function resultPage(rank: number): Page {
    const { picture } = lookOfMode(contest.modeIndex);
    const entry = bestResults(profile, contest).subarray(ResultWord.Count * (rank - 1));
    const place = 'NO.' + rank + '/';
    if (!entry[ResultWord.Value]) return { picture, text: place + '-' };
    const result = resultText(entry[ResultWord.Value], modeAt(contest.modeIndex).isRace);
    const letters = lettersOf(entry[ResultWord.Name]);
    // The result goes where it is the last to be left out, or the first to be read.
    const text = place + (IS_ROOMY ? letters + '/' + result : result + '/' + letters);
    return { picture, text, act: () => watch(rank) };
  }

  function wipe(): void {
    wipeResults(profile, contest);
    exits.back();
  }

  function open(at: number): void {
    const pages: Pages = [1, 2, 3, 4, 5].map((rank) => () => resultPage(rank));
    const askToWipe = (): void => ask(stage, Screen.Menu, 'ALL?', wipe, () => open(RESULTS_KEPT));
    pages.push(() => ({ picture: Picture.Bin, text: 'WIPE', act: askToWipe }), exitPage(exits.back));
    openPages(stage, Screen.Menu, pages, exits, at);
  }

  open(0);
}
