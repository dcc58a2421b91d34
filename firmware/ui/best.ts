// The best results of the chosen mode and rules.
import { modeAt } from '../core';
import { changeSave } from '../saves/saves';
import { replayKey, tableKey } from '../formats/keys';
import { RESULTS_KEPT, ResultWord, slotAt } from '../formats/results';
import type { Reel } from '../formats/tape';
import { lettersOf, resultText } from './game-pages';
import { openMenu } from './menu';
import { pageOf, type Page } from './page';
import { IS_ROOMY } from './page.baked';
import { ask, exitPage, openPages } from './pager';
import { Picture } from './picture-names';
import { bestResults, saveNow, saves, Setting, settings } from './profile';
import { Screen, stayAwake } from './screen';
import { endOfSettings } from './setting-pages';
import { MODE_PICTURES } from './settings.baked';
import { playAsChosen } from './start';
import { playableReplay, watchReplay } from './watch';

export function replayOfRank(rank: number): Reel | undefined {
  const rules = settings[Setting.Rules];
  const mode = settings[Setting.Mode];
  return playableReplay(replayKey(tableKey(rules, mode), slotAt(bestResults(rules, mode), rank)));
}

export function openBest(at: number): void {
  const rules = settings[Setting.Rules];
  const mode = settings[Setting.Mode];

  function leave(): void {
    openMenu(endOfSettings(rules));
  }

  function clear(): void {
    changeSave(saves, tableKey(rules, mode), undefined);
    for (let slot = 0; slot < RESULTS_KEPT; slot++)
      changeSave(saves, replayKey(tableKey(rules, mode), slot), undefined);
    saveNow();
    leave();
  }

  function pageAt(place: number): Page {
    if (place > RESULTS_KEPT) return exitPage(leave);
    if (place === RESULTS_KEPT)
      return pageOf(Picture.Bin, 'WIPE', () => ask(Screen.Menu, 'ALL?', clear, () => openBest(place)));

    function watch(): void {
      const replay = replayOfRank(place + 1);
      const goBack = (): void => openBest(place);
      if (!replay) return openPages(Screen.Menu, 1, 0, () => pageOf(Picture.Cross, 'NO/TAPE', goBack), goBack, goBack);
      watchReplay(replay, Screen.Menu, goBack, goBack);
      stayAwake();
    }

    const table = bestResults(rules, mode).subarray(ResultWord.Count * place);
    const text = 'NO.' + (place + 1) + '/';
    if (!table[ResultWord.Value]) return pageOf(MODE_PICTURES[mode], text + '-');
    const result = resultText(table[ResultWord.Value], modeAt(mode).isRace);
    const letters = lettersOf(table[ResultWord.Name]);
    // The result goes where it is the last to be left out, or the first to be read.
    return pageOf(MODE_PICTURES[mode], text + (IS_ROOMY ? letters + '/' + result : result + '/' + letters), watch);
  }

  openPages(Screen.Menu, RESULTS_KEPT + 2, at, pageAt, playAsChosen, leave);
}
