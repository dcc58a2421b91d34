// The play screen.
import { GameEvent, Input, type Events } from '../core';
import { Button, heldButtons, isEdgeWaiting } from '../drivers/buttons';
import { Alarm, clearAlarm, clearGameAlarm, moment, readClock } from '../drivers/clock';
import { INPUTS, RELEASE } from '../inputs/buttons.baked';
import { isSameDrop, letGoOfDown, noteDropEdge, takeUpHeldDirections } from '../inputs/filters';
import { applyDeadline, applyEdge, awaitDeadline, game, putOffDeadline, startGameClock } from '../inputs/live-game';
import { applyAtOnce, recordInput } from '../inputs/recording';
import { openGameOver } from './game-over';
import { progressAt } from './hud';
import { openPause } from './pause';
import { awaitCheckpoint, keepCheckpointIfDue } from './paused-game';
import { showPiece } from './playfield';
import { Setting, settings } from './profile';
import { ONLY_THE_PIECE, showEvents, showProgress, showWholeGame, stopAnimations } from './scene';
import { Screen, screen, setScreen } from './screen';
import { playEffect, startSound } from './sound';
import { followLink, listen, pauseMatch } from './versus';

const LAST_LOOK_MS = 700;
/** A game that cannot end pauses when its well is emptied this long after the last edge, so that sleep can come. */
const FORSAKEN_SECONDS = 60;

/** The piece has moved by itself, and its picture was left to the press that had come meanwhile. */
let isPieceOwed = false;

/** `edge` is a button, with `RELEASE` added for its release. */
function playEdge(edge: number): void {
  if (isSameDrop(edge)) return;
  const events = applyEdge(INPUTS[edge]);
  showEvents(events);
  followEdge(edge, events);
}

function followEdge(edge: number, events: Events): void {
  const input = INPUTS[edge];
  if (input !== Input.None) recordInput(input);
  followPicture(events);
  if (edge % RELEASE === Button.Drop) noteDropEdge(edge);
  if (edge === Button.Start && screen === Screen.Play) pauseGame();
  else if (game.waitingRows && (events || edge < RELEASE)) listen(events & GameEvent.Locked);
}

function followPicture(events: Events): void {
  if (isPieceOwed && !events) showPiece();
  isPieceOwed = false;
  if (events & ~GameEvent.Fell) playEffect(events);
  if (events & GameEvent.Ended) return endGame();
  if (events & GameEvent.Cleared && !game.waitingRows) keepCheckpointIfDue(game);
  awaitDeadline(onDeadline, progressAt);
  if (events & GameEvent.Locked) followLock(events);
}

function followLock(events: Events): void {
  if (heldButtons & (1 << Button.Down)) letGoOfDown(playEdge);
  if (
    events & GameEvent.Restacked &&
    !game.waitingRows &&
    screen === Screen.Play &&
    readClock() - moment > FORSAKEN_SECONDS
  )
    pauseGame();
}

function onDeadline(): void {
  const events = applyDeadline();
  if (screen !== Screen.Play) return;
  if (events && !(events & ~ONLY_THE_PIECE) && !isPieceOwed && isEdgeWaiting()) return oweThePiece();
  showEvents(events);
  followPicture(events);
  if (game.now >= progressAt && screen === Screen.Play) followProgress();
  if (game.waitingRows && events & GameEvent.Locked) followLink();
}

/** If the edge turns out to be bounce, the alarm brings the picture. */
function oweThePiece(): void {
  isPieceOwed = true;
  putOffDeadline(onDeadline);
}

function followProgress(): void {
  showProgress();
  awaitDeadline(onDeadline, progressAt);
}

function stopGame(): void {
  clearGameAlarm();
  stopAnimations();
  clearAlarm(Alarm.Down);
}

/** With every button let go, if a piece was falling. */
export function haltGame(): void {
  if (screen === Screen.Play) applyAtOnce(Input.ReleaseAll);
  stopGame();
}

function endGame(): void {
  if (game.waitingRows) return followLink();
  openGameOver(LAST_LOOK_MS);
  stopGame();
}

export function pauseGame(): void {
  if (game.waitingRows) return pauseMatch();
  applyAtOnce(Input.ReleaseAll);
  openPause();
  stopGame();
}

/** The game's clock goes on from `moment`. */
export function startPlay(): void {
  setScreen(Screen.Play, playEdge, (button) => playEdge(button + RELEASE));
  showWholeGame();
  awaitCheckpoint(game);
  startGameClock(moment);
  startSound(settings[Setting.Sound], settings[Setting.Music]);
  takeUpHeldDirections(playEdge);
  if (screen === Screen.Play) awaitDeadline(onDeadline, progressAt);
  if (game.waitingRows) followLink();
}
