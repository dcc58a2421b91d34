// The play screen, and the ways into and out of it.
import { GameEvent, Input, isOver, type Events } from '../core';
import { nextSeed } from '../drivers/board';
import { Button, isEdgeWaiting } from '../drivers/buttons';
import { readClock, setMoment } from '../drivers/clock';
import { makeRoomToSave } from '../drivers/saves';
import { gameAtHead, HEAD_BYTES, headWords, SNAPSHOT_AT, TapeByte, TapeWord } from '../formats/tape';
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
import { recordInput, startRecording, tape } from '../inputs/recording';
import { openGameOver } from './game-over';
import { drawProgress, progressAt } from './hud';
import { WELL_HEIGHT, WELL_WIDTH } from './layout.baked';
import { showLines } from './page';
import { openPause } from './pause';
import { pausedGame } from './paused-game';
import { showPiece, showScene } from './playfield';
import { chosenLevel, saveNow, Setting, settings } from './profile';
import { ONLY_THE_PIECE, showEvents, showWholeGame, stopAnimations } from './scene';
import { Screen, screen, setScreen, showPage } from './screen';
import { REPEAT_DELAYS_MS, REPEAT_RATES_MS, SOFT_DROP_FACTORS } from './settings.baked';
import { playEffect, rewindMusic, startSound, stopSound } from './sound';

/** The piece has moved by itself, and its picture was left to the press that had come meanwhile. */
let isPieceOwed = false;

export function playInput(input: Input): void {
  const events = applyEdge(input);
  showEvents(events);
  if (input !== Input.None) recordInput(input);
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
  playInput(PRESSES[button]);
  if (button === Button.Start && screen === Screen.Play) leaveGame(openPause);
}

function onGameRelease(button: Button): void {
  playInput(RELEASES[button]);
}

function onDeadline(): void {
  const events = applyDeadline();
  if (screen !== Screen.Play) return;
  if (events && !(events & ~ONLY_THE_PIECE) && !isPieceOwed && isEdgeWaiting()) return oweThePiece();
  showEvents(events);
  followPicture(events);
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
  if (!isOver(game)) recordInput(Input.ReleaseAll);
  openNextScreen();
  stopAnimations();
}

export function goOn(): void {
  stopSound();
  saveNow();
  let hasWaited = false;
  makeRoomToSave(() => {
    showPage(() => showLines(['WAIT'], 1));
    hasWaited = true;
  });
  if (hasWaited) setMoment(readClock());
  startGameClock();
  setScreen(Screen.Play, onGamePress, onGameRelease);
  showWholeGame();
  startSound(settings[Setting.Sound], settings[Setting.Music]);
  awaitDeadline(onDeadline, progressAt);
}

/** A game begins from the head of its own replay, so the two cannot differ. */
function begin(paused: Uint8Array | undefined): void {
  tape.set(new Uint8Array(HEAD_BYTES));
  if (paused) {
    tape.set(paused.subarray(0, TapeByte.RepeatDelay));
    tape.set(paused.subarray(0, HEAD_BYTES - SNAPSHOT_AT), SNAPSHOT_AT);
  } else {
    tape.set([WELL_WIDTH, WELL_HEIGHT, settings[Setting.Rules], settings[Setting.Mode], chosenLevel()]);
    rewindMusic();
  }
  tape[TapeByte.RepeatDelay] = REPEAT_DELAYS_MS[settings[Setting.RepeatDelay]];
  tape[TapeByte.Repeat] = REPEAT_RATES_MS[settings[Setting.RepeatRate]];
  tape[TapeByte.SoftDrop] = SOFT_DROP_FACTORS[settings[Setting.SoftDrop]];
  headWords(tape).set([HEAD_BYTES, paused ? 0 : nextSeed()], TapeWord.HeadBytes);
  takeUpGame(gameAtHead(tape));
  startRecording();
  goOn();
}

export function startNewGame(): void {
  begin(undefined);
}

export function playOrResume(): void {
  begin(pausedGame());
}
