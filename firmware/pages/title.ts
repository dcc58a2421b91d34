import { RESUME_TEXT, TITLE_IMAGE, TITLE_IMAGE_X, TITLE_IMAGE_Y, TITLE_TEXT, TITLE_TEXT_Y } from '../art/title.baked';
import { Button } from '../drivers/buttons';
import { drawImage, eraseAll } from '../drivers/canvas';
import { Alarm, setAlarm } from '../drivers/clock';
import { reelOf } from '../formats/tape';
import type { Hand } from '../play/hand';
import { stopAnimations } from '../play/scene';
import { watchReplay } from '../play/watch';
import { replayOfRank } from '../saves/best';
import { pausedGame } from '../saves/paused-game';
import { chosenContest } from '../saves/profile';
import { Screen, setScreen, showDrawing, type Page } from '../stage';
import { DEMO } from './demo.baked';
import { showLines, showPage } from './page';
import { troublePage } from './pager';

const DEMO_AFTER_MS = 12000;

/** `news` takes the place of its picture. */
export function openTitle(hand: Hand, news: Page | undefined, exits: { start(): void; menu(): void }): void {
  const { stage, profile } = hand;

  function playDemo(): void {
    const onEnd = (button?: Button): void => (button === Button.Start ? exits.start() : open());
    if (!watchReplay(hand, replayOfRank(profile, chosenContest(profile), 1), Screen.Title, onEnd))
      watchReplay(hand, reelOf(DEMO), Screen.Title, onEnd);
  }

  function draw(): void {
    const page = news || troublePage(profile.saves.trouble);
    if (page) return showPage(stage, page);
    eraseAll();
    drawImage(TITLE_IMAGE, TITLE_IMAGE_X, TITLE_IMAGE_Y);
    showLines([pausedGame(profile) ? RESUME_TEXT : TITLE_TEXT], TITLE_TEXT_Y);
    setAlarm(Alarm.Screen, playDemo, DEMO_AFTER_MS);
  }

  function open(): void {
    setScreen(stage, Screen.Title, (button) => (button === Button.Start ? exits.start() : exits.menu()));
    showDrawing(stage, draw);
  }

  // The demo may be running.
  stopAnimations();
  open();
}
