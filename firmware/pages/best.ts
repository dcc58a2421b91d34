// The best results of the chosen mode and rules.
import { Picture } from '../art/picture-names.baked';
import { modeAt } from '../core';
import { ResultWord } from '../formats/results';
import type { Hand } from '../play/hand';
import { watchReplay } from '../play/watch';
import { bestResults, chosenContest, replayOfRank, wipeResults } from '../saves/best';
import { Screen, stayAwake, type Page } from '../stage';
import { lettersOf, resultText } from './figures';
import { lookOfMode } from './modes.baked';
import { IS_ROOMY } from './page.baked';
import { ask, exitPage, openPages, type Pages } from './pager';

export function openBest(hand: Hand, exits: { play(): void; back(): void }): void {
  const { stage, profile } = hand;
  const contest = chosenContest(profile);

  function watch(rank: number): void {
    const replay = replayOfRank(profile, contest, rank);
    const goBack = (): void => open(rank - 1);
    if (!replay)
      return openPages(
        stage,
        Screen.Menu,
        [() => ({ picture: Picture.Cross, text: 'NO/TAPE', act: goBack })],
        0,
        goBack,
        goBack,
      );
    watchReplay(hand, replay, Screen.Menu, goBack);
    stayAwake();
  }

  function resultPage(rank: number): Page {
    const { picture } = lookOfMode(contest.modeIndex);
    const entry = bestResults(profile, contest).subarray(ResultWord.Count * (rank - 1));
    const place = 'NO.' + rank + '/';
    if (!entry[ResultWord.Value]) return { picture, text: place + '-' };
    const result = resultText(entry[ResultWord.Value], modeAt(contest.modeIndex).isRace);
    const letters = lettersOf(entry[ResultWord.Name]);
    // The result goes where it is the last to be left out, or the first to be read.
    return {
      picture,
      text: place + (IS_ROOMY ? letters + '/' + result : result + '/' + letters),
      act: () => watch(rank),
    };
  }

  function wipe(): void {
    wipeResults(profile, contest);
    exits.back();
  }

  function open(at: number): void {
    const pages: Pages = [1, 2, 3, 4, 5].map((rank) => () => resultPage(rank));
    const wipeAt = pages.length;
    pages.push(() => ({
      picture: Picture.Bin,
      text: 'WIPE',
      act: () => ask(stage, Screen.Menu, 'ALL?', wipe, () => open(wipeAt)),
    }));
    pages.push(exitPage(exits.back));
    openPages(stage, Screen.Menu, pages, at, exits.play, exits.back);
  }

  open(0);
}
