// Brings the hardware up, in two steps, as only the first has to come before the title.
import { startBoard } from './board';
import { startButtons, watchButtons } from './buttons';
import { startCable } from './cable';
import { openFlash } from './flash';
import { startMatrix } from './matrix';
import { preventTimerOversleep } from './power';
import { stopRadiosSoon } from './radios';
import { startRecovery } from './recovery';

/** Returns the flash for the saves. */
export function startDrivers(): ReturnType<typeof openFlash> {
  startRecovery();
  startMatrix();
  startBoard();
  startCable();
  startButtons();
  stopRadiosSoon();
  const flash = openFlash();
  // The drivers have taken what they need, and memory is short.
  wiring = undefined!;
  return flash;
}

/** From now on, presses reach the current screen. */
export function enableButtons(): void {
  watchButtons();
  preventTimerOversleep(true);
}
