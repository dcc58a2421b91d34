// Which screen is up, and what all but play share: buttons, scrolling, saving and sleep.
import type { Button } from '../core/names';
import { allowDeepSleep } from '../drivers/board';
import { eraseAll } from '../drivers/canvas';
import { moment } from '../drivers/clock';
import { refreshMatrix, shutDownMatrix } from '../drivers/matrix';
import { saveTrouble } from '../drivers/saves';
import { min, NEVER } from '../math';
import { scrollAt, scrollLines, stopScrolling } from './page';
import { saveAt, saveNow } from './profile';
import { stopSound } from './sound';

export const enum Screen {
  Play,
  Title,
  Menu,
  Pause,
  Over,
  SelfTest,
}

const SLEEP_SECONDS = 60;

export let screen = Screen.Title;
export let asleep = false;
let sleepAt = NEVER;
let draw: () => void;
let onPress: (button: Button) => void;
let laterAt = NEVER;
let later: () => void;

export function setScreen(which: Screen, pressHandler: (button: Button) => void): void {
  screen = which;
  onPress = pressHandler;
  sleepAt = moment + SLEEP_SECONDS;
  laterAt = NEVER;
  draw = stopScrolling;
  stopScrolling();
}

/** `drawing` is given an empty background, and may be called again. */
export function showPage(drawing: () => void): void {
  draw = () => {
    eraseAll();
    drawing();
  };
  draw();
}

/** One at a time, and forgotten when the screen changes. */
export function doLater(seconds: number, action: () => void): void {
  laterAt = moment + seconds;
  later = action;
}

export function pageButton(button: Button, pressed: number): void {
  if (!pressed && screen !== Screen.SelfTest) return;
  sleepAt = moment + SLEEP_SECONDS;
  if (asleep) {
    asleep = false;
    allowDeepSleep(false);
    refreshMatrix();
  } else {
    onPress(button);
  }
}

export function pageWake(): void {
  if (moment >= laterAt) {
    laterAt = NEVER;
    later();
  }
  if (moment >= saveAt) {
    const troubleBefore = saveTrouble;
    saveNow();
    if (saveTrouble !== troubleBefore) draw();
  } else if (moment >= scrollAt) {
    scrollLines();
  }
  if (moment >= sleepAt) {
    asleep = true;
    stopSound();
    shutDownMatrix();
    allowDeepSleep(true);
  }
}

export function pageDeadline(): number {
  return min(laterAt, saveAt, scrollAt, sleepAt);
}
