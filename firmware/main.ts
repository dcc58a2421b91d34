import { forgetWiring, publishService, publishStatus, spareBytes, startBoard } from './drivers/board';
import { heldButtons, reportMissedEdges, startButtons, watchButtons } from './drivers/buttons';
import { startCable } from './drivers/cable';
import { Alarm, clearAlarm } from './drivers/clock';
import { setIntensity, startMatrix } from './drivers/matrix';
import { keepTimersPunctual } from './drivers/power';
import { startRecovery } from './drivers/recovery';
import { stopRadiosSoon } from './drivers/radios';
import { game } from './inputs/live-game';
import { droppedCount, gamesRecorded, inputCount, makeTape, tape } from './inputs/recording';
import { FLOOR } from './ui/layout.baked';
import { loadSettings, saves, Setting, settings } from './ui/profile';
import { redraw, screen, shownPicture, shownText, upkeep, whenFallingAsleep } from './ui/screen';
import { makeRoomAhead } from './ui/result';
import { checkPausedGame, pausedGame } from './ui/paused-game';
import { SAVE_VERSION } from './saves/header';
import { moveSaves } from './saves/saves';
import { showReplay } from './ui/game-over';
import { isWatching } from './ui/watch';
import { openSelfTest } from './ui/self-test';
import { openTitle, stopDemo } from './ui/title';

startRecovery();
startMatrix();
startBoard();
startCable();
forgetWiring();
stopRadiosSoon();
loadSettings();
whenFallingAsleep(() => {
  stopDemo();
  clearAlarm(Alarm.Link);
  makeRoomAhead();
});
setIntensity(settings[Setting.Brightness]);
startButtons();
if (heldButtons) openSelfTest();
else openTitle();
// The first refresh wakes the chips, with the picture already in them.
upkeep();
watchButtons();
keepTimersPunctual(true);
if (!saves.generation) moveSaves(saves);
const wasPaused = pausedGame();
checkPausedGame();
if (saves.trouble || (wasPaused && !pausedGame())) redraw();
makeTape(spareBytes());
reportMissedEdges();

publishService(() => ({
  tape,
  inputCount,
  gamesRecorded,
  isWatching,
  shownPicture,
  shownText,
  showReplay,
  droppedCount,
  saveVersion: SAVE_VERSION,
}));
publishStatus(() => ({
  screen: ['play', 'title', 'menu', 'pause', 'over', 'self-test', 'countdown'][screen],
  score: game.score || 0,
  lines: game.lines || 0,
  level: game.level || 0,
  ms: game.now || 0,
  rows: (game.rows ? game.rows : new Uint16Array(FLOOR + 4)).join(),
}));
