// Each module shows an F and its number in reading order. Any mirrored, rotated or shuffled wiring spoils that picture.
import { Button, isHeld } from '../drivers/buttons';
import { BUTTON_COUNT, BUTTON_LABELS } from '../drivers/buttons.baked';
import { drawText, eraseAll, fill } from '../drivers/canvas';
import { Alarm, setAlarm } from '../drivers/clock';
import { CHIPS, COLUMNS } from '../drivers/display.baked';
import { Screen, setScreen, showDrawing, type Ui } from '../ui';
import { showBackground } from './page';

const IDLE_MS = 30000;
const START_HOLD_MS = 2000;
const MODULES_ACROSS = COLUMNS / 8;

export function openSelfTest(ui: Ui, onEnd: () => void): void {
  const names = BUTTON_LABELS.split(' ');

  function showTest(pressed?: Button): void {
    showDrawing(ui, () => {
      eraseAll();
      for (let place = 0; place < CHIPS; place++) {
        const label = place || pressed === undefined ? 'F' + (place + 1) : names[pressed];
        drawText(label, 8 * (place % MODULES_ACROSS), 8 * ((place / MODULES_ACROSS) | 0));
      }
      for (let button = 0; button < BUTTON_COUNT; button++) if (isHeld(button)) fill(button, 6, button, 6);
      showBackground();
    });
    setAlarm(Alarm.Screen, onEnd, pressed === Button.Start ? START_HOLD_MS : IDLE_MS);
  }

  setScreen(ui, Screen.SelfTest, showTest, () => showTest());
  showTest();
}
