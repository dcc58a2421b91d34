// A screen made of pages. Left, Right, Down and A reach everything, as the other buttons may be unwired.
import { Picture } from '../art/picture-names.baked';
import { Button, isHeld } from '../drivers/buttons';
import { SaveError } from '../saves/saves';
import { setScreen, showDrawing, type Action, type Page, type Screen, type Ui } from '../ui';
import { showPage } from './page';

/** Each function makes its page anew whenever that is shown. It is told the page's index, so one can serve several. */
export type Pages = ((at: number) => Page)[];

/** Start does what the page offers. On a page that offers nothing it calls `start`. */
export interface Exits {
  start: Action;
  back?: Action;
}

export function openPages(ui: Ui, screen: Screen, pages: Pages, exits: Exits, at = 0): void {
  function show(): void {
    showPage(ui, ui.notice || pages[at](at), at, pages.length);
  }

  function onPress(button: Button): Action | undefined {
    const { act, step } = ui.page!;
    const by = button === Button.Left || button === Button.Drop ? -1 : 1;
    // A direction that is held to carry into play has turned the page, so Start then ignores what that page offers.
    if (button === Button.Start)
      return act && !step && !isHeld(Button.Left) && !isHeld(Button.Right) ? act : exits.start;
    if (ui.notice) ui.notice = undefined;
    else if (button > Button.A) return exits.back;
    else if (button === Button.A && act) return act;
    else if (step && button !== Button.Down && button !== Button.Drop) step(by);
    else if (button !== Button.A) at = (at + pages.length + by) % pages.length;
    // Changing a value may have opened another set of pages.
    return ui.draw;
  }

  setScreen(ui, screen, onPress);
  showDrawing(ui, show);
}

/** Asks a yes-or-no question. It opens at NO, so that a double press does no harm. */
export function ask(ui: Ui, screen: Screen, question: string, onYes: Action, onNo: Action): void {
  const answers = [
    () => ({ picture: Picture.Cross, text: question + '/NO', act: onNo }),
    () => ({ picture: Picture.Tick, text: question + '/YES', act: onYes }),
  ];
  openPages(ui, screen, answers, { start: onNo, back: onNo });
}

export function exitPage(onExit: Action): () => Page {
  return () => ({ picture: Picture.Door, text: 'EXIT', act: onExit });
}

export function saveErrorPage(error: SaveError): Page | undefined {
  if (error) return { picture: Picture.Warning, text: error === SaveError.NoFlash ? 'NO/SAVE' : 'SAVE/TOO/NEW' };
}
