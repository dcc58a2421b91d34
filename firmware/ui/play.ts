// The play screen: passes edges and deadlines to the game, on a clock that stands still in pause.
import { advance, completeAction, nextDeadline, press, release, releaseAll } from '../core/controls';
import { phase, startGame } from '../core/game';
import { Button, Phase } from '../core/names';
import { now, setNow } from '../core/timeline';
import { msPerSecond, nextSeed } from '../drivers/board';
import { heldButtons, recheckButtons } from '../drivers/buttons';
import { Alarm, clearAlarm, CLOCK_STEP_SECONDS, moment, readClock, setAlarm, setMoment } from '../drivers/clock';
import { compactStorage, needsCompaction } from '../drivers/saves';
import { ceil, max, min } from '../math';
import { openGameOver } from './game-over';
import { drawProgress, progressAt } from './hud';
import { showLines } from './page';
import { openPause } from './pause';
import { showScene } from './playfield';
import { hasPausedGame, loadPausedGame, preferredHandling, saveNow, Setting, settings } from './profile';
import { showEvents, showWholeGame, stopAnimations } from './scene';
import { Screen, screen, setScreen, showPage } from './screen';
import { rewindMusic, startSound, stopSound } from './sound';

/**
 * Espruino runs a timer that is due before it looks for edges again. The game's alarm is therefore set again after all
 * work, and never closer than this, so that an edge which came during a redraw is seen before any later deadline.
 */
const SHORTEST_WAIT_MS = 1;

/** The moment at which the game's clock would have read 0. */
let origin = 0;
/** In game time: the next deadline, and when the alarm for it will ring. */
let dueAt = 0;
let ringsAt = 0;

function setGameAlarm(): void {
  const time = (readClock() - origin) * msPerSecond;
  dueAt = nextDeadline();
  ringsAt = max(ceil(min(dueAt, progressAt)), time + SHORTEST_WAIT_MS);
  setAlarm(Alarm.Game, onDeadline, (ringsAt - time) * (1000 / msPerSecond));
}

/** Whole milliseconds, so that a replay gives the same game on any board. */
function advanceToEdge(): void {
  const time = ((moment - origin) * msPerSecond + 0.5) | 0;
  if (time < dueAt && time >= now) setNow(time);
  else if (time > now - 1000 * CLOCK_STEP_SECONDS) advance(time);
  else origin = moment - now / msPerSecond;
}

function respond(): void {
  showEvents();
  completeAction();
  if (phase < Phase.ToppedOut) setGameAlarm();
  else leaveGame();
}

function onGamePress(button: Button): void {
  advanceToEdge();
  press(button);
  respond();
  if (button === Button.Start && screen === Screen.Play) leaveGame();
}

function onGameRelease(button: Button): void {
  advanceToEdge();
  release(button);
  respond();
}

function onDeadline(): void {
  const time = ringsAt | 0;
  if (heldButtons) recheckButtons(origin + time / msPerSecond);
  if (screen !== Screen.Play) return;
  advance(time);
  respond();
  if (now >= progressAt && screen === Screen.Play) showProgress();
}

function showProgress(): void {
  drawProgress();
  showScene();
  setGameAlarm();
}

function leaveGame(): void {
  clearAlarm(Alarm.Game);
  releaseAll();
  if (phase >= Phase.ToppedOut) openGameOver();
  else openPause();
  stopAnimations();
}

/** Compaction is not safe against a loss of power. A player who has just asked to play is the least likely to switch off. */
function makeRoomForSaves(): void {
  showPage(() => showLines(['WAIT'], 1));
  compactStorage();
  saveNow();
  setMoment(readClock());
}

export function goOn(): void {
  stopSound();
  saveNow();
  if (needsCompaction()) makeRoomForSaves();
  origin = moment - now / msPerSecond;
  setScreen(Screen.Play, onGamePress, onGameRelease);
  showWholeGame();
  startSound(settings[Setting.Sound], settings[Setting.Music]);
  setGameAlarm();
}

export function newGame(): void {
  startGame(nextSeed(), settings[Setting.Rules], settings[Setting.Mode], settings[Setting.Level], preferredHandling());
  rewindMusic();
  goOn();
}

export function playOrResume(): void {
  if (!hasPausedGame()) return newGame();
  loadPausedGame();
  goOn();
}
