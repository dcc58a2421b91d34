// A screen made of pages. Left, Right, Down and A reach everything, as the other buttons may be unwired.
import { Picture } from '../art/picture-names.baked';
import { Button, isHeld } from '../drivers/buttons';
import { Trouble } from '../saves/saves';
import { setScreen, showDrawing, type Page, type Screen, type Stage } from '../stage';
import { showPage } from './page';

/** A page is made afresh each time that it is shown. */
export type Pages = (() => Page)[];

/** Start does what the page offers, or else `start`. */
export interface Exits {
  start(): void;
  back?(): void;
}

export function openPages(stage: Stage, screen: Screen, pages: Pages, exits: Exits, at = 0): void {
  function show(): void {
    showPage(stage, stage.notice || pages[at](), at, pages.length);
  }

  function onPress(button: Button): void {
    const { act, step } = stage.page!;
    const by = button === Button.Left || button === Button.Drop ? -1 : 1;
    // A direction that is held into play has turned the page, but has chosen nothing.
    if (button === Button.Start)
      return act && !step && !isHeld(Button.Left) && !isHeld(Button.Right) ? act() : exits.start();
    if (stage.notice) stage.notice = undefined;
    else if (button > Button.A) return exits.back && exits.back();
    else if (button === Button.A && act) return act();
    else if (step && button !== Button.Down && button !== Button.Drop) step(by);
    else if (button !== Button.A) at = (at + pages.length + by) % pages.length;
    // A step can have opened other pages.
    stage.draw();
  }

  setScreen(stage, screen, onPress);
  showDrawing(stage, show);
}

/** A second press of the same button says no. */
export function ask(stage: Stage, screen: Screen, question: string, onYes: () => void, onNo: () => void): void {
  const answers = [
    () => ({ picture: Picture.Cross, text: question + '/NO', act: onNo }),
    () => ({ picture: Picture.Tick, text: question + '/YES', act: onYes }),
  ];
  openPages(stage, screen, answers, { start: onNo, back: onNo });
}

export function exitPage(onExit: () => void): () => Page {
  return () => ({ picture: Picture.Door, text: 'EXIT', act: onExit });
}

export function troublePage(trouble: Trouble): Page | undefined {
  if (trouble) return { picture: Picture.Warning, text: trouble === Trouble.NoFlash ? 'NO/SAVE' : 'SAVE/TOO/NEW' };
}
