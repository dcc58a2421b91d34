// The play screen, and the ways into and out of it.
import { GameEvent, newGame, type Events } from '../core';
import { nextSeed } from '../drivers/board';
import { Button, isEdgeWaiting } from '../drivers/buttons';
import { readClock, setMoment } from '../drivers/clock';
import { compactStorage, needsCompaction } from '../drivers/saves';
import { PRESSES, RELEASES } from '../inputs/buttons.baked';
import {
  applyDeadline,
  applyEdge,
  awaitDeadline,
  game,
  putOffDeadline,
  startGameClock,
  stopGameClock,
  takeUpGame,
} from '../inputs/live-game';
import { openGameOver } from './game-over';
import { drawProgress, progressAt } from './hud';
import { showLines } from './page';
import { openPause } from './pause';
import { hasPausedGame, pausedGame } from './paused-game';
import { showPiece, showScene } from './playfield';
import { chosenOptions, saveNow, Setting, settings } from './profile';
import { ONLY_THE_PIECE, showEvents, showWholeGame, stopAnimations } from './scene';
import { Screen, screen, setScreen, showPage } from './screen';
import { playEffect, rewindMusic, startSound, stopSound } from './sound';

/** The piece has moved by itself, and its picture was left to the press that had come meanwhile. */
let isPieceOwed = false;

function respond(events: Events): void {
  showEvents(events);
  followPicture(events);
}

function followPicture(events: Events): void {
  if (isPieceOwed && !events) showPiece();
  isPieceOwed = false;
  if (events & ~GameEvent.Fell) playEffect(events);
  if (events & GameEvent.Ended) leaveGame(openGameOver);
  else awaitDeadline(onDeadline, progressAt);
}

function onGamePress(button: Button): void {
  respond(applyEdge(PRESSES[button]));
  if (button === Button.Start && screen === Screen.Play) leaveGame(openPause);
}

function onGameRelease(button: Button): void {
  respond(applyEdge(RELEASES[button]));
}

function onDeadline(): void {
  const events = applyDeadline();
  if (screen !== Screen.Play) return;
  if (events && !(events & ~ONLY_THE_PIECE) && !isPieceOwed && isEdgeWaiting()) return oweThePiece();
  respond(events);
  if (game.now >= progressAt && screen === Screen.Play) showProgress();
}

/** If the edge turns out to be bounce, the alarm brings the picture. */
function oweThePiece(): void {
  isPieceOwed = true;
  putOffDeadline(onDeadline);
}

function showProgress(): void {
  drawProgress();
  showScene();
  awaitDeadline(onDeadline, progressAt);
}

function leaveGame(openNextScreen: () => void): void {
  stopGameClock();
  openNextScreen();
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
  startGameClock();
  setScreen(Screen.Play, onGamePress, onGameRelease);
  showWholeGame();
  startSound(settings[Setting.Sound], settings[Setting.Music]);
  awaitDeadline(onDeadline, progressAt);
}

export function startNewGame(): void {
  takeUpGame(newGame(nextSeed(), chosenOptions()));
  rewindMusic();
  goOn();
}

export function playOrResume(): void {
  if (!hasPausedGame()) return startNewGame();
  takeUpGame(pausedGame());
  goOn();
}
