import { level, lines, score } from './core/tally';
import { now } from './core/timeline';
import { rows } from './core/well';
import { publishStatus, startBoard } from './drivers/board';
import { heldButtons, watchButtons } from './drivers/buttons';
import { setIntensity, startMatrix } from './drivers/matrix';
import { keepTimersPunctual } from './drivers/power';
import { startRecovery } from './drivers/recovery';
import { loadProfile, Setting, settings, whenSaveTroubleChanges } from './ui/profile';
import { redrawPage, screen, upkeep } from './ui/screen';
import { openSelfTest } from './ui/self-test';
import { openTitle } from './ui/title';

startRecovery();
startMatrix();
startBoard();
loadProfile();
whenSaveTroubleChanges(redrawPage);
setIntensity(settings[Setting.Brightness]);
watchButtons();
keepTimersPunctual(true);
if (heldButtons) openSelfTest();
else openTitle();
// The first refresh wakes the chips, with the picture already in them.
upkeep();

publishStatus(() => ({
  screen: ['play', 'title', 'menu', 'pause', 'over', 'self-test'][screen],
  score,
  lines,
  level,
  ms: now,
  rows: rows.join(),
}));
