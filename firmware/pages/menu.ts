import { Picture } from '../art/picture-names.baked';
import type { Profile } from '../saves/profile';
import { Setting, settingsInMenu } from '../saves/settings.baked';
import { Screen, type Page, type Stage } from '../stage';
import { lookOfMode } from './modes.baked';
import { exitPage, openPages } from './pager';
import { settingPages } from './setting';

interface MenuExits {
  play(): void;
  best(): void;
  back(): void;
}

/** It opens at the page of a setting, or else at BEST. */
export function openMenu(stage: Stage, profile: Profile, first: Setting | undefined, exits: MenuExits): void {
  const settings = settingsInMenu(profile.settings[Setting.rules]);

  function onChange(setting: Setting): void {
    // The rules say which other pages there are.
    if (setting === Setting.rules) openMenu(stage, profile, setting, exits);
  }

  function bestPage(): Page {
    return { picture: Picture.Cup, text: 'BEST/' + lookOfMode(profile.settings[Setting.mode]).word, act: exits.best };
  }

  const pages = settingPages(profile, settings, onChange);
  pages.push(bestPage);
  pages.push(exitPage(exits.back));
  const at = first === undefined ? pages.indexOf(bestPage) : settings.indexOf(first);
  openPages(stage, Screen.Menu, pages, at, exits.play, exits.back);
}
