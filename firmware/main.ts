import { level, lines, score } from './core/tally';
import { now } from './core/timeline';
import { rows } from './core/well';
import { publishStatus, startBoard } from './drivers/board';
import { heldButtons, recheckAt, recheckButtons, watchButtons } from './drivers/buttons';
import { catchUpWithClock, moment, setAlarm, whenWoken } from './drivers/clock';
import { refreshAt, refreshMatrix, setIntensity, startMatrix } from './drivers/matrix';
import { noteTouch, startRecovery } from './drivers/recovery';
import { min, NEVER } from './math';
import { playButton, playDeadline, playWake } from './ui/play';
import { loadProfile, Setting, settings } from './ui/profile';
import { asleep, pageButton, pageDeadline, pageWake, Screen, screen } from './ui/screen';
import { openSelfTest } from './ui/self-test';
import { soundAt, stepSound } from './ui/sound';
import { openTitle } from './ui/title';

function scheduleWake(): void {
  const screenAt = screen === Screen.Play ? playDeadline() : pageDeadline();
  setAlarm(asleep ? NEVER : min(screenAt, recheckAt(), soundAt, refreshAt));
}

function handleButton(button: number, pressed: number): void {
  if (screen === Screen.Play) {
    playButton(button, pressed);
  } else {
    noteTouch();
    pageButton(button, pressed);
  }
  scheduleWake();
}

function handleWake(): void {
  recheckButtons();
  if (screen === Screen.Play) playWake();
  else pageWake();
  if (moment >= soundAt) stepSound();
  if (moment >= refreshAt) refreshMatrix();
  scheduleWake();
}

startRecovery();
startMatrix();
startBoard();
loadProfile();
setIntensity(settings[Setting.Brightness]);
whenWoken(handleWake);
watchButtons(handleButton);
catchUpWithClock();
refreshMatrix();
if (heldButtons) openSelfTest();
else openTitle();
scheduleWake();

publishStatus(() => ({
  screen: ['play', 'title', 'menu', 'pause', 'over', 'self-test'][screen],
  score,
  lines,
  level,
  ms: now,
  rows: rows.join(),
}));
