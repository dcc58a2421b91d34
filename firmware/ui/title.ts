import { Button } from '../drivers/buttons';
import { drawImage } from '../drivers/canvas';
import { TITLE_IMAGE, TITLE_IMAGE_X, TITLE_IMAGE_Y, TITLE_TEXT, TITLE_TEXT_Y } from './images.baked';
import { openMenu } from './menu';
import { showLines } from './page';
import { pausedGame } from './paused-game';
import { playOrResume } from './play';
import { nothing, Screen, setScreen, showPage } from './screen';

export function openTitle(): void {
  setScreen(Screen.Title, (button) => (button === Button.Start ? playOrResume() : openMenu()), nothing);
  showPage(() => {
    drawImage(TITLE_IMAGE, TITLE_IMAGE_X, TITLE_IMAGE_Y);
    showLines([pausedGame() ? 'START: GO ON  A: MENU' : TITLE_TEXT], TITLE_TEXT_Y);
  });
}
