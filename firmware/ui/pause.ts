import { changeOf, Input } from '../core';
import { game } from '../inputs/live-game';
import { applyAtOnce } from '../inputs/recording';
import { openGameOver } from './game-over';
import { FIGURE_PAGES, figurePage, scoreText } from './game-pages';
import { pageOf, type Page } from './page';
import { ask, exitPage, openPages } from './pager';
import { keepPausedGame } from './paused-game';
import { Picture } from './picture-names';
import { chosenHandling, saveNow, Setting } from './profile';
import { nothing, Screen } from './screen';
import { endOfSettings, settingPage } from './setting-pages';
import { stopSound } from './sound';
import { goOn, playAgain } from './start';

const enum PausePage {
  GoOn,
  Restart,
  End,
  Settings,
  Figures,
}

function openSettings(): void {
  const end = endOfSettings(game.options.rulesIndex);
  const leave = (): void => showPause(PausePage.Settings);

  function onChange(setting: Setting): void {
    if (setting >= Setting.RepeatDelay) applyAtOnce(changeOf(setting - Setting.RepeatDelay, chosenHandling(setting)));
  }

  const pageAt = (at: number): Page =>
    Setting.Brightness + at < end ? settingPage(Setting.Brightness + at, onChange) : exitPage(leave);
  openPages(Screen.Pause, end - Setting.Brightness + 1, 0, pageAt, goOn, leave);
}

function showPause(first: PausePage): void {
  function end(): void {
    applyAtOnce(Input.GiveUp);
    openGameOver(0);
  }

  function pageAt(at: number): Page {
    if (at === PausePage.GoOn) return pageOf(Picture.Play, 'GO/' + scoreText(game.score), goOn);
    if (at === PausePage.Restart) return pageOf(Picture.Again, 'REDO', playAgain);
    if (at === PausePage.End)
      return pageOf(Picture.Stop, 'END', () => ask(Screen.Pause, 'END?', end, () => showPause(at)));
    return at === PausePage.Settings
      ? pageOf(Picture.Sliders, 'SET', () => openSettings())
      : figurePage(at - PausePage.Figures);
  }

  openPages(Screen.Pause, PausePage.Figures + FIGURE_PAGES, first, pageAt, goOn, nothing);
}

export function openPause(): void {
  showPause(PausePage.GoOn);
  stopSound();
  keepPausedGame(game);
  saveNow();
}
