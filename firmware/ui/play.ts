// The play screen: passes edges and deadlines to the game, on a clock that stands still in pause.
import { advance, nextDeadline, press, release, releaseAll } from '../core/controls';
import { phase, startGame } from '../core/game';
import { Button, Phase } from '../core/names';
import { fillQueue } from '../core/queue';
import { events, now } from '../core/timeline';
import { nextSeed } from '../drivers/board';
import { catchUpWithClock, moment } from '../drivers/clock';
import { compactStorage, needsCompaction } from '../drivers/saves';
import { ceil, min } from '../math';
import { openGameOver } from './game-over';
import { bannerUntil, progressAt } from './hud';
import { showLines } from './page';
import { openPause } from './pause';
import { blinkAt, curtainAt } from './playfield';
import { hasPausedGame, loadPausedGame, preferredHandling, saveNow, Setting, settings } from './profile';
import { animate, showEvents, showWholeGame } from './scene';
import { Screen, screen, setScreen, showPage } from './screen';
import { rewindMusic, startSound, stopSound } from './sound';

/** The moment at which the game's clock would have read 0. */
let origin = 0;

/** Whole milliseconds, so that a replay gives the same game on any board. */
function gameTime(): number {
  return ((moment - origin) * 1000 + 0.5) | 0;
}

/** Compaction is not safe against a loss of power. A player who has just asked to play is the least likely to switch off. */
function makeRoomForSaves(): void {
  showPage(() => showLines(['WAIT'], 1));
  compactStorage();
  saveNow();
  catchUpWithClock();
}

export function goOn(): void {
  stopSound();
  saveNow();
  if (needsCompaction()) makeRoomForSaves();
  origin = moment - now / 1000;
  setScreen(Screen.Play, press);
  showWholeGame();
  startSound(settings[Setting.Sound], settings[Setting.Music]);
  fillQueue();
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

function respond(): void {
  showEvents();
  fillQueue();
  if (phase >= Phase.ToppedOut) leaveGame();
}

function leaveGame(): void {
  releaseAll();
  if (phase >= Phase.ToppedOut) openGameOver();
  else openPause();
}

export function playButton(button: Button, pressed: number): void {
  advance(gameTime());
  if (pressed) press(button);
  else release(button);
  if (events) respond();
  if (button === Button.Start && pressed && screen === Screen.Play) leaveGame();
}

export function playWake(): void {
  advance(gameTime());
  if (events) respond();
  if (screen === Screen.Play) animate();
}

export function playDeadline(): number {
  return min(origin + ceil(min(nextDeadline(), progressAt)) / 1000, blinkAt, curtainAt, bannerUntil);
}
