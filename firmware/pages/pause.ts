import { Picture } from '../art/picture-names.baked';
import { changeOf } from '../core';
import { applyAtOnce, type Hand } from '../play/hand';
import { saveNow, valueOfSetting } from '../saves/profile';
import { Setting, settingsInPause } from '../saves/settings.baked';
import { Screen } from '../stage';
import { figurePages, scoreText } from './figures';
import { ask, exitPage, openPages, type Pages } from './pager';
import { isHandling, settingPages } from './setting';

interface PauseExits {
  goOn(): void;
  restart(): void;
  end(): void;
  /** The game is kept. */
  menu(): void;
}

export function openPause(hand: Hand, exits: PauseExits): void {
  const { game, stage, profile } = hand;

  function onChange(setting: Setting): void {
    if (isHandling(setting))
      applyAtOnce(hand, changeOf(setting - Setting.repeatDelay, valueOfSetting(profile, setting)));
  }

  function openSettings(): void {
    const pages = settingPages(profile, settingsInPause(game.options.rulesIndex), onChange);

    function leave(): void {
      open(1);
      saveNow(profile);
    }

    openPages(stage, Screen.Pause, pages.concat([exitPage(leave)]), 0, exits.goOn, leave);
  }

  function open(at: number): void {
    // A stray press or two, and then Start, must not end the game.
    const pages: Pages = [
      () => ({ picture: Picture.Play, text: 'GO/' + scoreText(game.score), act: exits.goOn }),
      () => ({ picture: Picture.Sliders, text: 'SET', act: openSettings }),
      () => ({
        picture: Picture.Stop,
        text: 'END',
        act: () => ask(stage, Screen.Pause, 'END?', exits.end, () => open(2)),
      }),
      () => ({ picture: Picture.Again, text: 'REDO', act: exits.restart }),
      () => ({ picture: Picture.Door, text: 'MAIN', act: exits.menu }),
    ];
    openPages(stage, Screen.Pause, pages.concat(figurePages(game)), at, exits.goOn);
  }

  open(0);
}
