import { Picture } from '../art/picture-names.baked';
import { Button, isHeld } from '../drivers/buttons';
import { Alarm, setAlarm } from '../drivers/clock';
import type { PlaySession } from '../play/session';
import { saveNow } from '../saves/profile';
import { settingsInPause, type Setting } from '../saves/settings.baked';
import { nothing, Screen } from '../ui';
import { statisticsPages, scoreText } from './statistics';
import { showPage } from './page';
import { ask, exitPage, openPages, type Pages } from './pager';
import { settingPages } from './setting';

const RESTART_MS = 600;

/** The `menu` exit leaves the game paused. */
type PauseExits = Record<'start' | 'restart' | 'end' | 'menu', () => void>;

/** It opens at the page of `setting`, if one is given. */
export function openPause(session: PlaySession, exits: PauseExits, setting?: Setting): void {
  const { game, ui, profile } = session;

  function leaveSettings(): void {
    open(1);
    saveNow(profile);
  }

  function openSettings(first?: Setting): void {
    const settings = settingsInPause(game.options.rulesIndex);
    const pages = settingPages(profile, settings, nothing);
    pages.push(exitPage(leaveSettings));
    openPages(ui, Screen.Pause, pages, { start: exits.start, back: leaveSettings }, first && settings.indexOf(first));
  }

  /** B or Hold restarts the game if it is kept down. A tap only shows that, so a slip after the pause does no harm. */
  function offerRestart(): void {
    showPage(ui, { picture: Picture.Again, text: 'REDO/HOLD' });
    setAlarm(Alarm.Screen, () => (isHeld(Button.B) || isHeld(Button.Hold) ? exits.restart() : ui.draw()), RESTART_MS);
  }

  function open(at: number): void {
    const askToEnd = (): void => ask(ui, Screen.Pause, 'END?', exits.end, () => open(2));
    // A stray press or two, and then Start, must not end the game.
    const pages: Pages = [
      () => ({ picture: Picture.Play, text: 'GO/' + scoreText(game.score), act: exits.start }),
      () => ({ picture: Picture.Sliders, text: 'SET', act: openSettings }),
      () => ({ picture: Picture.Stop, text: 'END', act: askToEnd }),
      () => ({ picture: Picture.Again, text: 'REDO', act: exits.restart }),
      () => ({ picture: Picture.Door, text: 'MAIN', act: exits.menu }),
    ];
    openPages(ui, Screen.Pause, pages.concat(statisticsPages(game)), { start: exits.start, back: offerRestart }, at);
  }

  if (setting) openSettings(setting);
  else open(0);
}
