import { MODE_WORD_LIST } from './settings.baked';
import { openBest } from './best';
import { pageOf, type Page } from './page';
import { exitPage, openPages } from './pager';
import { Picture } from './picture-names';
import { Setting, settings } from './profile';
import { Screen } from './screen';
import { endOfSettings, settingPage } from './setting-pages';
import { noteChoosing, playAsChosen } from './start';
import { openTitle } from './title';

/** BEST and EXIT. */
const LAST_PAGES = 2;

export function openMenu(at: number): void {
  const end = endOfSettings(settings[Setting.Rules]);

  function onChange(setting: Setting): void {
    if (setting === Setting.Rules) openMenu(setting);
  }

  function pageAt(place: number): Page {
    if (place < end) return settingPage(place, onChange);
    if (place > end) return exitPage(openTitle);
    return pageOf(Picture.Cup, 'BEST/' + MODE_WORD_LIST.split(',')[settings[Setting.Mode]], () => openBest(0));
  }

  noteChoosing();
  openPages(Screen.Menu, end + LAST_PAGES, at, pageAt, playAsChosen, openTitle);
}
