import { publishStatus, startBoard } from './drivers/board';
import { heldButtons, watchButtons } from './drivers/buttons';
import { setIntensity, startMatrix } from './drivers/matrix';
import { keepTimersPunctual } from './drivers/power';
import { startRecovery } from './drivers/recovery';
import { game } from './inputs/live-game';
import { FLOOR } from './ui/layout.baked';
import { loadProfile, Setting, settings, whenSaveTroubleChanges } from './ui/profile';
import { redrawPage, screen, upkeep } from './ui/screen';
import { openSelfTest } from './ui/self-test';
import { openTitle } from './ui/title';

startRecovery();
startMatrix();
startBoard();
// The drivers have taken what they need, and memory is short.
wiring = undefined!;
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
  score: game.score || 0,
  lines: game.lines || 0,
  level: game.level || 0,
  ms: game.now || 0,
  rows: (game.rows ? game.rows : new Uint16Array(FLOOR + 4)).join(),
}));
