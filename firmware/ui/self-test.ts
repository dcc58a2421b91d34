// Each module shows an F and its place in reading order, which any mirrored, turned or shuffled wiring spoils.
import { Button, heldButtons } from '../drivers/buttons';
import { drawText, eraseAll, fill } from '../drivers/canvas';
import { Alarm, setAlarm } from '../drivers/clock';
import { CHIPS, COLUMNS } from '../drivers/display.baked';
import { showBackground } from './page';
import { Screen, setScreen, showDrawing } from './screen';
import { openTitle } from './title';

const IDLE_MS = 30000;
const START_HOLD_MS = 2000;
const MODULES_ACROSS = COLUMNS / 8;

export function openSelfTest(): void {
  function showTest(pressed?: Button): void {
    showDrawing(() => {
      eraseAll();
      for (let place = 0; place < CHIPS; place++) {
        const label = place || pressed === undefined ? 'F' + (place + 1) : 'LTRTDNDRA B HOST'.substr(2 * pressed, 2);
        drawText(label, 8 * (place % MODULES_ACROSS), 8 * ((place / MODULES_ACROSS) | 0));
      }
      for (let button = 0; button < 8; button++) if ((heldButtons >> button) & 1) fill(button, 6, button, 6);
      showBackground();
    });
    setAlarm(Alarm.Screen, openTitle, pressed === Button.Start ? START_HOLD_MS : IDLE_MS);
  }

  setScreen(Screen.SelfTest, showTest, () => showTest());
  showTest();
}
