// The ways into play.
import { GameEvent, Input, isOver } from '../core';
import { nextSeed } from '../drivers/board';
import { Button } from '../drivers/buttons';
import { Alarm, moment, readClock, setAlarm, setMoment } from '../drivers/clock';
import { SNAPSHOT_BYTES } from '../formats/snapshot';
import { HEAD_BYTES, headWords, SNAPSHOT_AT, TapeByte, TapeWord } from '../formats/tape';
import { game, takeUpGame } from '../inputs/live-game';
import { applyAtOnce, startRecording, tape } from '../inputs/recording';
import { moveSaves, roomLeft } from '../saves/saves';
import { drawCount } from './hud';
import { WELL_HEIGHT, WELL_WIDTH } from './layout.baked';
import { pageOf, showPage } from './page';
import { ask, warnAgain } from './pager';
import { openPause } from './pause';
import { pausedGame, ROOM_FOR_SAVE_BYTES } from './paused-game';
import { Picture } from './picture-names';
import { pauseGame, startPlay } from './play';
import { showScene } from './playfield';
import { chosenHandling, chosenLevel, saveNow, saves, Setting, settings } from './profile';
import { keepReplay, keepResult } from './result';
import { showWholeGame } from './scene';
import { nothing, Screen, setScreen } from './screen';
import { playEffect, rewindMusic, startSound, stopSound } from './sound';
import { stopWatching } from './watch';

const BEATS = 3;
/** With the drawing before and after, the countdown is over within 0.9 s of the press. */
const BEAT_MS = 220;
/** With gravity faster than this, the player needs the countdown. */
const LEISURELY_ROW_MS = 500;
/** The game's clock runs from the press, unless saving has taken longer than this. */
const LONG_WAIT_SECONDS = 0.2;

/** Since power-on. Until then the settings say nothing about a paused game. */
let hasChosen = false;

export function noteChoosing(): void {
  hasChosen = true;
}

export function countDown(): void {
  let beats = BEATS;

  function beat(): void {
    setMoment(readClock());
    if (!beats) return startPlay();
    setAlarm(Alarm.Screen, beat, BEAT_MS);
    drawCount(beats--);
    showScene();
    playEffect(GameEvent.Turned);
  }

  setScreen(Screen.Countdown, (button) => button === Button.Start && pauseGame(), nothing);
  showWholeGame();
  startSound(settings[Setting.Sound], 0);
  beat();
}

export function goOn(): void {
  stopSound();
  saveNow();
  if (roomLeft(saves) < 2 * ROOM_FOR_SAVE_BYTES && !saves.trouble) {
    showPage(pageOf(Picture.Hourglass, 'WAIT'), 0, 1);
    moveSaves(saves);
  }
  if (readClock() - moment > LONG_WAIT_SECONDS) setMoment(readClock());
  warnAgain();
  const isAgainstClock = !game.now && (game.mode.isRace || game.mode.limitMs);
  if (isAgainstClock || game.gravityMs < LEISURELY_ROW_MS) countDown();
  else startPlay();
}

/** The bytes with which a paused game and a replay begin. */
function chosenOptions(): number[] {
  return [WELL_WIDTH, WELL_HEIGHT, settings[Setting.Rules], settings[Setting.Mode], chosenLevel()];
}

/** A game begins from the head of its own replay, so the two cannot differ. With `isPaused`, `options` is a whole game. */
export function takeUp(options: Uint8Array, seed: number, isPaused?: boolean): void {
  const head = new Uint8Array(HEAD_BYTES);
  head.set(options.subarray(0, TapeByte.RepeatDelay));
  if (isPaused) head.set(options.subarray(0, SNAPSHOT_BYTES), SNAPSHOT_AT);
  else rewindMusic();
  for (let at = 0; at < 3; at++) head[TapeByte.RepeatDelay + at] = chosenHandling(Setting.RepeatDelay + at);
  headWords(head).set([HEAD_BYTES, seed], TapeWord.HeadBytes);
  tape.set(head);
  stopWatching();
  takeUpGame(head);
  startRecording();
}

/** A game in hand that has not ended does so now, and its score counts. */
function playAfresh(options: Uint8Array): void {
  if (!isOver(game)) {
    applyAtOnce(Input.GiveUp);
    keepResult();
    keepReplay();
  }
  takeUp(options, nextSeed());
  goOn();
}

/** The mode, rules and level of the game in hand. */
export function playAgain(): void {
  playAfresh(tape);
}

/** Returns to a paused game, unless the player has chosen another and confirms it. */
export function playAsChosen(): void {
  const paused = pausedGame();
  const chosen = new Uint8Array(chosenOptions());
  takeUp(paused || chosen, paused ? 0 : nextSeed(), paused !== undefined);
  if (hasChosen && chosen.join() !== tape.subarray(0, chosen.length).join())
    ask(Screen.Menu, 'NEW?', () => playAfresh(chosen), openPause);
  else goOn();
}
