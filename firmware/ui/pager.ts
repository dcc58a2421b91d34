// A screen made of pages. Left, Right, Down and A reach everything, as the other buttons may be unwired.
import { Button, heldButtons } from '../drivers/buttons';
import { Alarm, clearAlarm } from '../drivers/clock';
import { Trouble } from '../saves/saves';
import { pageOf, showPage, troublePage, type Page } from './page';
import { Picture } from './picture-names';
import { saveNow, saves } from './profile';
import { nothing, setScreen, showDrawing, type Screen } from './screen';

const SIDEWAYS = (1 << Button.Left) | (1 << Button.Right);

/** Trouble with the saves takes the place of a page until a press, once after each spell of play. */
let seenTrouble = Trouble.None;

export function warnAgain(): void {
  seenTrouble = Trouble.None;
}

/** Start does what the page offers, or else `onStart`. */
export function openPages(
  which: Screen,
  count: number,
  at: number,
  pageAt: (at: number) => Page,
  onStart: () => void,
  onBack: () => void,
): void {
  let page: Page;

  function show(): void {
    page = saves.trouble > seenTrouble ? troublePage() : pageAt(at);
    clearAlarm(Alarm.Screen);
    showPage(page, at, count);
    if (page.animate) page.animate();
  }

  function onPress(button: Button): void {
    const { act, step } = page;
    const by = button === Button.Left || button === Button.Drop ? -1 : 1;
    // A direction that is held into play has turned the page, but has chosen nothing.
    if (button === Button.Start) return act && !step && !(heldButtons & SIDEWAYS) ? act() : onStart();
    if (saves.trouble > seenTrouble) seenTrouble = saves.trouble;
    else if (button > Button.A) return onBack();
    else if (button === Button.A && act) return act();
    else if (step && button !== Button.Down && button !== Button.Drop) step(by);
    else if (button !== Button.A) at = (at + count + by) % count;
    show();
  }

  setScreen(which, onPress, nothing);
  showDrawing(show);
  saveNow();
}

/** A second press of the same button says no. */
export function ask(which: Screen, question: string, onYes: () => void, onNo: () => void): void {
  const answer = (at: number): Page =>
    at ? pageOf(Picture.Tick, question + '/YES', onYes) : pageOf(Picture.Cross, question + '/NO', onNo);
  openPages(which, 2, 0, answer, onNo, onNo);
}

export function exitPage(onExit: () => void): Page {
  return pageOf(Picture.Door, 'EXIT', onExit);
}
