import { Button } from '../drivers/buttons';
import { drawImage, eraseAll } from '../drivers/canvas';
import { Alarm, setAlarm } from '../drivers/clock';
import { reelOf } from '../formats/tape';
import { Standing } from '../inputs/link';
import { replayOfRank } from './best';
import { DEMO } from './demo.baked';
import { RESUME_TEXT, TITLE_IMAGE, TITLE_IMAGE_X, TITLE_IMAGE_Y, TITLE_TEXT, TITLE_TEXT_Y } from './images.baked';
import { openMenu } from './menu';
import { showLines, showPage, troublePage } from './page';
import { pausedGame } from './paused-game';
import { saveNow, saves } from './profile';
import { stopAnimations } from './scene';
import { nothing, Screen, screen, setScreen, showDrawing } from './screen';
import { playAsChosen } from './start';
import { listenSoon, pressStartInVersus, standing, versusPage } from './versus';
import { watchReplay } from './watch';

const DEMO_AFTER_MS = 12000;

export function openTitle(): void {
  function onPress(button: Button): void {
    if (button !== Button.Start) openMenu(0);
    else if (standing === Standing.Found) pressStartInVersus();
    else playAsChosen();
  }

  function playDemo(): void {
    const interrupt = (button: Button): void => (button === Button.Start ? playAsChosen() : openTitle());
    watchReplay(replayOfRank(1) || reelOf(DEMO), Screen.Title, interrupt, openTitle);
  }

  function draw(): void {
    listenSoon();
    if (standing || saves.trouble) return showPage(standing ? versusPage() : troublePage(), 0, 1);
    eraseAll();
    drawImage(TITLE_IMAGE, TITLE_IMAGE_X, TITLE_IMAGE_Y);
    showLines([pausedGame() ? RESUME_TEXT : TITLE_TEXT], TITLE_TEXT_Y);
    setAlarm(Alarm.Screen, playDemo, DEMO_AFTER_MS);
  }

  setScreen(Screen.Title, onPress, nothing);
  showDrawing(draw);
  saveNow();
}

export function stopDemo(): void {
  if (screen !== Screen.Title) return;
  stopAnimations();
  openTitle();
}
