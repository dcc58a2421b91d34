import { RESUME_TEXT, TITLE_IMAGE, TITLE_IMAGE_X, TITLE_IMAGE_Y, TITLE_TEXT, TITLE_TEXT_Y } from '../art/title.baked';
import { Button } from '../drivers/buttons';
import { drawImage, eraseAll } from '../drivers/canvas';
import { Alarm, setAlarm } from '../drivers/clock';
import { readerOf } from '../formats/replay';
import type { PlaySession } from '../play/session';
import { stopAnimations } from '../play/scene';
import { watchReplay } from '../play/playback';
import { replayOfRank } from '../saves/best';
import { pausedGame } from '../saves/paused-game';
import { chosenTable } from '../saves/profile';
import { Screen, setScreen, showDrawing, type Action, type Page } from '../ui';
import { DEMO } from './demo.baked';
import { showLines, showPage } from './page';
import { saveErrorPage } from './pager';

const DEMO_AFTER_MS = 12000;

/** If a rival is connected, `matchPage` is shown in place of the title's picture. */
export function openTitle(
  session: PlaySession,
  matchPage: Page | undefined,
  exits: Record<'start' | 'menu', Action>,
): void {
  const { ui, profile } = session;

  function playDemo(): void {
    const demoExits = { start: exits.start, back: open };
    if (!watchReplay(session, replayOfRank(profile, chosenTable(profile), 1), Screen.Title, demoExits))
      watchReplay(session, readerOf(DEMO), Screen.Title, demoExits);
  }

  function draw(): void {
    const page = matchPage || saveErrorPage(profile.saves.error);
    if (page) return showPage(ui, page);
    eraseAll();
    drawImage(TITLE_IMAGE, TITLE_IMAGE_X, TITLE_IMAGE_Y);
    showLines([pausedGame(profile) ? RESUME_TEXT : TITLE_TEXT], TITLE_TEXT_Y);
    setAlarm(Alarm.Screen, playDemo, DEMO_AFTER_MS);
  }

  function open(): void {
    setScreen(ui, Screen.Title, (button) => (button === Button.Start ? exits.start : exits.menu));
    showDrawing(ui, draw);
  }

  // The demo may be running.
  stopAnimations();
  open();
}
