import { forgetWiring, publishService, publishStatus, startBoard } from './drivers/board';
import { heldButtons, reportMissedEdges, startButtons, watchButtons } from './drivers/buttons';
import { startCable } from './drivers/cable';
import { Alarm, clearAlarm } from './drivers/clock';
import { setIntensity, startMatrix } from './drivers/matrix';
import { keepTimersPunctual } from './drivers/power';
import { startRecovery } from './drivers/recovery';
import { changeSave, loadSaves, writeReplay, writeSaves } from './drivers/saves';
import { game } from './inputs/live-game';
import { gamesRecorded, inputCount, tape } from './inputs/recording';
import { FLOOR } from './ui/layout.baked';
import { loadSettings, Setting, settings } from './ui/profile';
import { screen, shownPicture, shownText, upkeep, whenFallingAsleep } from './ui/screen';
import { tidySaves } from './ui/result';
import { takeStock } from './ui/take-stock';
import { showReplay } from './ui/game-over';
import { isWatching } from './ui/watch';
import { openSelfTest } from './ui/self-test';
import { openTitle, stopDemo } from './ui/title';

startRecovery();
startMatrix();
startBoard();
startCable();
forgetWiring();
loadSaves();
loadSettings();
whenFallingAsleep(() => {
  stopDemo();
  clearAlarm(Alarm.Link);
  tidySaves();
});
setIntensity(settings[Setting.Brightness]);
startButtons();
if (heldButtons) openSelfTest();
else openTitle();
// The first refresh wakes the chips, with the picture already in them.
upkeep();
watchButtons();
keepTimersPunctual(true);
takeStock();
reportMissedEdges();

publishService(() => ({
  tape,
  inputCount,
  gamesRecorded,
  isWatching,
  shownPicture,
  shownText,
  showReplay,
  stopDemo,
  changeSave,
  writeSaves,
  writeReplay,
}));
publishStatus(() => ({
  screen: ['play', 'title', 'menu', 'pause', 'over', 'self-test', 'countdown'][screen],
  score: game.score || 0,
  lines: game.lines || 0,
  level: game.level || 0,
  ms: game.now || 0,
  rows: (game.rows ? game.rows : new Uint16Array(FLOOR + 4)).join(),
}));
