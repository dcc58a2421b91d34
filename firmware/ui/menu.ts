// One item a page. Down, left, right and A reach everything, as the other buttons may be unwired.
import { Button } from '../core/names';
import { RULE_SETS } from '../core/rules';
import { isRace } from '../core/tally';
import { fill } from '../drivers/canvas';
import { COLUMNS, ROWS } from '../drivers/display.baked';
import { setIntensity } from '../drivers/matrix';
import { min } from '../math';
import { afterChoice, showLines } from './page';
import { playOrResume } from './play';
import { bestResults, changeSetting, Setting, settings } from './profile';
import { nothing, Screen, setScreen, showPage } from './screen';
import { MENU_CHOICES, MENU_ITEMS, MENU_LABELS } from './settings.baked';
import { openTitle } from './title';
import { timeText } from './words';

const BEST_ITEM = MENU_ITEMS - 2;
const EXIT_ITEM = MENU_ITEMS - 1;

let item = 0;
let rank = 0;

/** A brightness saved with a stronger supply may be past the last choice. */
function choice(): number {
  return item === BEST_ITEM ? rank : min(settings[item], MENU_CHOICES[item] - 1);
}

function itemLines(): string[] {
  const labels = MENU_LABELS[item].split(',');
  if (item === BEST_ITEM) {
    const mode = settings[Setting.Mode];
    const result = bestResults(settings[Setting.Rules], mode)[rank];
    return [labels[0], rank + 1 + '.', !result ? '-' : isRace(mode) ? timeText(result) : '' + result];
  }
  if (item === Setting.Level) return [labels[0], '' + (choice() + RULE_SETS[settings[Setting.Rules]].firstLevel)];
  return [labels[0], labels[1 + choice()]];
}

function showItem(justChosen: boolean): void {
  showPage(() => {
    const marker = ((item * COLUMNS) / MENU_ITEMS) | 0;
    fill(marker, ROWS - 1, marker, ROWS - 1);
    showLines(justChosen ? afterChoice(itemLines()) : itemLines(), 1);
  });
}

function stepChoice(step: number): void {
  const next = (choice() + step + MENU_CHOICES[item]) % MENU_CHOICES[item];
  if (item === BEST_ITEM) rank = next;
  else changeSetting(item, next);
  if (item === Setting.Brightness) setIntensity(next);
  showItem(true);
}

function onMenuPress(button: Button): void {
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

export function openMenu(): void {
  item = 0;
  setScreen(Screen.Menu, onMenuPress, nothing);
  showItem(false);
}
