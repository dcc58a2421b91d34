import { Picture } from '../art/picture-names.baked';
import type { Profile } from '../saves/profile';
import { Setting, settingsInMenu } from '../saves/settings.baked';
import { Screen, type Page, type Ui } from '../ui';
import { pageOfMode } from './modes.baked';
import { exitPage, openPages } from './pager';
import { settingPages } from './setting';

type MenuExits = Record<'start' | 'best' | 'back', () => void>;

/** It opens at the page that is named, or else at the first. */
export function openMenu(ui: Ui, profile: Profile, exits: MenuExits, first?: Setting | 'best'): void {
  const settings = settingsInMenu(profile.settings[Setting.rules]);

  function onChange(setting: Setting): void {
    // The choice of rules decides which other pages there are.
    if (setting === Setting.rules) openMenu(ui, profile, exits, setting);
  }

  function bestPage(): Page {
    return { picture: Picture.Cup, text: 'BEST/' + pageOfMode(profile.settings[Setting.mode]).word, act: exits.best };
  }

  const pages = settingPages(profile, settings, onChange);
  pages.push(bestPage, exitPage(exits.back));
  const at = first === 'best' ? pages.indexOf(bestPage) : first === undefined ? 0 : settings.indexOf(first);
  openPages(ui, Screen.Menu, pages, exits, at);
}
