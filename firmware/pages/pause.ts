import { Picture } from '../art/picture-names.baked';
import { changeOf } from '../core';
import { applyAtOnce, type Hand } from '../play/hand';
import { saveNow, valueOfSetting } from '../saves/profile';
import { Setting, settingsInPause } from '../saves/settings.baked';
import { Screen } from '../stage';
import { figurePages, scoreText } from './figures';
import { ask, exitPage, openPages, type Pages } from './pager';
import { isHandling, settingPages } from './setting';

/** `menu` keeps the game. */
type PauseExits = Record<'start' | 'restart' | 'end' | 'menu', () => void>;

export function openPause(hand: Hand, exits: PauseExits): void {
  const { game, stage, profile } = hand;

  function onChange(setting: Setting): void {
    if (isHandling(setting))
      applyAtOnce(hand, changeOf(setting - Setting.repeatDelay, valueOfSetting(profile, setting)));
  }

  function leaveSettings(): void {
    open(1);
    saveNow(profile);
  }

  function openSettings(): void {
    const pages = settingPages(profile, settingsInPause(game.options.rulesIndex), onChange);
    pages.push(exitPage(leaveSettings));
    openPages(stage, Screen.Pause, pages, { start: exits.start, back: leaveSettings });
  }

  function open(at: number): void {
    const askToEnd = (): void => ask(stage, Screen.Pause, 'END?', exits.end, () => open(2));
    // A stray press or two, and then Start, must not end the game.
    const pages: Pages = [
      () => ({ picture: Picture.Play, text: 'GO/' + scoreText(game.score), act: exits.start }),
      () => ({ picture: Picture.Sliders, text: 'SET', act: openSettings }),
      () => ({ picture: Picture.Stop, text: 'END', act: askToEnd }),
      () => ({ picture: Picture.Again, text: 'REDO', act: exits.restart }),
      () => ({ picture: Picture.Door, text: 'MAIN', act: exits.menu }),
    ];
    openPages(stage, Screen.Pause, pages.concat(figurePages(game)), exits, at);
  }

  open(0);
}
