// Shows a replay. The game never runs past the next input, so a busy board may show it late but never wrongly.
import { apply, Input, isOver, nextDeadline } from '../core';
import type { Button, ButtonHandler } from '../drivers/buttons';
import { Alarm, readClock, setAlarm } from '../drivers/clock';
import { readSave } from '../drivers/saves';
import { gapOf, HEAD_BYTES, headWords, inputOf, optionsAtHead, snapshotAtHead, TapeWord } from '../formats/tape';
import { game, readGameClock, startGameClock, takeUpGame } from '../inputs/live-game';
import { ceil, max, min } from '../math';
import { progressAt } from './hud';
import { canPlayHere } from './paused-game';
import { Setting, settings } from './profile';
import { showEvents, showProgress, showWholeGame, stopAnimations } from './scene';
import { nothing, Screen, setScreen } from './screen';
import { playEffect, startSound, stopSound } from './sound';

const LAST_LOOK_MS = 700;

/** The game in hand is a replay's, which earns no result and is not recorded. */
export let isWatching = false;

export function stopWatching(): void {
  isWatching = false;
}

export function playableReplay(key: number): Uint8Array | undefined {
  const replay = readSave(key);
  const isWhole = replay && replay.length >= HEAD_BYTES && headWords(replay)[TapeWord.HeadBytes] === HEAD_BYTES;
  return isWhole && canPlayHere(optionsAtHead(replay), snapshotAtHead(replay)) ? replay : undefined;
}

/** A press ends it, and then goes to `onPress`. `onEnd` comes a moment after its end. On the title it is silent. */
export function watchReplay(replay: Uint8Array, which: Screen, onPress: ButtonHandler, onEnd: () => void): void {
  const inputs = new Uint16Array(replay.buffer, replay.byteOffset, replay.length / 2);
  let at = headWords(replay)[TapeWord.HeadBytes] / 2;
  let inputMs = 0;

  /** After the last input, time passes up to the result's. */
  function findNextInput(): void {
    inputMs = at < inputs.length ? inputMs + gapOf(inputs[at]) : headWords(replay)[TapeWord.Ms];
  }

  function step(): void {
    const ms = min(inputMs, readGameClock());
    const input = ms < inputMs ? Input.None : inputOf(inputs[at++] || 0);
    if (ms === inputMs) findNextInput();
    const events = apply(game, ms, input);
    showEvents(events);
    playEffect(events);
    if (game.now >= progressAt) showProgress();
    if (isOver(game) || at > inputs.length) {
      stopAnimations();
      setAlarm(Alarm.Screen, onEnd, LAST_LOOK_MS);
    } else {
      setAlarm(Alarm.Screen, step, max(0, ceil(min(inputMs, nextDeadline(game), progressAt)) - readGameClock()));
    }
  }

  function interrupt(button: Button): void {
    stopAnimations();
    stopSound();
    onPress(button);
  }

  isWatching = true;
  takeUpGame(replay);
  inputMs = game.now;
  findNextInput();
  setScreen(which, interrupt, nothing);
  showWholeGame();
  startGameClock(readClock());
  startSound(which === Screen.Title ? 0 : settings[Setting.Sound], 0);
  step();
}
