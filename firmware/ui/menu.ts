// One item a page. Down, left, right and A reach everything, as the other buttons may be unwired.
import { MODES } from '../core';
import { Button } from '../drivers/buttons';
import { fill } from '../drivers/canvas';
import { COLUMNS, ROWS } from '../drivers/display.baked';
import { highestIntensity, setIntensity } from '../drivers/matrix';
import { ResultWord } from '../formats/results';
import { min } from '../math';
import { afterChoice, showLines } from './page';
import { playOrResume } from './play';
import { bestResults, changeSetting, chosenLevel, Setting, settings } from './profile';
import { nothing, Screen, setScreen, showPage } from './screen';
import { MENU_CHOICES, MENU_ITEMS, MENU_LABELS } from './settings.baked';
import { openTitle } from './title';
import { timeText } from './words';

const BEST_ITEM = MENU_ITEMS - 2;
const EXIT_ITEM = MENU_ITEMS - 1;

export function openMenu(): void {
  let item = 0;
  let rank = 0;

  function choices(): number {
    return item === Setting.Brightness ? highestIntensity + 1 : MENU_CHOICES[item];
  }

  /** A brightness saved with a stronger supply may be past the last choice. */
  function choice(): number {
    return item >= BEST_ITEM ? rank : min(settings[item], choices() - 1);
  }

  function itemLines(): string[] {
    const labels = MENU_LABELS.split(';')[item].split(',');
    if (item === BEST_ITEM) {
      const result = bestResults(settings[Setting.Rules], settings[Setting.Mode])[ResultWord.Count * rank];
      const { isRace } = MODES[+settings[Setting.Mode]];
      return [labels[0], rank + 1 + '.', !result ? '-' : isRace ? timeText(result) : '' + result];
    }
    if (item === Setting.Level) return [labels[0], '' + chosenLevel()];
    return [labels[0], item === Setting.Brightness ? '' + (choice() + 1) : labels[1 + choice()]];
  }

  function showItem(justChosen: boolean): void {
    showPage(() => {
      const marker = ((item * COLUMNS) / MENU_ITEMS) | 0;
      fill(marker, ROWS - 1, marker, ROWS - 1);
      showLines(justChosen ? afterChoice(itemLines()) : itemLines(), 1);
    });
  }

  function stepChoice(step: number): void {
    const next = (choice() + step + choices()) % choices();
    if (item === BEST_ITEM) rank = next;
    else changeSetting(item, next);
    if (item === Setting.Brightness) setIntensity(next);
    showItem(true);
  }

  function onPress(button: Button): void {
    if (button === Button.Start) {
      playOrResume();
    } else if (button === Button.Down || button === Button.Drop) {
      item = (item + (button === Button.Down ? 1 : MENU_ITEMS - 1)) % MENU_ITEMS;
      rank = 0;
      showItem(false);
    } else if (button > Button.A || item === EXIT_ITEM) {
      openTitle();
    } else {
      stepChoice(button === Button.Left ? -1 : 1);
    }
  }

  setScreen(Screen.Menu, onPress, nothing);
  showItem(false);
}
