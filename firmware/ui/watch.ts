// Shows a replay. The game never runs past the next input, so a busy board may show it late but never wrongly.
import { apply, Input, isOver, nextDeadline } from '../core';
import type { Button, ButtonHandler } from '../drivers/buttons';
import { Alarm, readClock, setAlarm } from '../drivers/clock';
import { gapOf, headOf, headWords, inputOf, optionsAtHead, snapshotAtHead, TapeWord, type Reel } from '../formats/tape';
import { game, readGameClock, startGameClock, takeUpGame } from '../inputs/live-game';
import { ceil, max, min } from '../math';
import { storedReplay } from '../saves/saves';
import { progressAt } from './hud';
import { canPlayHere } from './paused-game';
import { saves, Setting, settings } from './profile';
import { showEvents, showProgress, showWholeGame, stopAnimations } from './scene';
import { nothing, Screen, setScreen } from './screen';
import { playEffect, startSound, stopSound } from './sound';

const LAST_LOOK_MS = 700;

/** The game in hand is a replay's, which earns no result and is not recorded. */
export let isWatching = false;

export function stopWatching(): void {
  isWatching = false;
}

export function playableReplay(key: number): Reel | undefined {
  const replay = storedReplay(saves, key);
  const head = headOf(replay);
  return head && canPlayHere(optionsAtHead(head), snapshotAtHead(head)) ? replay : undefined;
}

/** A press ends it, and then goes to `onPress`. `onEnd` comes a moment after its end. On the title it is silent. */
export function watchReplay(replay: Reel, which: Screen, onPress: ButtonHandler, onEnd: () => void): void {
  const head = headOf(replay)!;
  let at = head.length - 2;
  let entry = 0;
  let inputMs = 0;

  /** After the last input, time passes up to the result's. */
  function findNextInput(): void {
    at += 2;
    const bytes = at < replay.length && replay.read(at, 2);
    entry = bytes ? bytes[0] | (bytes[1] << 8) : Input.None;
    inputMs = bytes ? inputMs + gapOf(entry) : headWords(head)[TapeWord.Ms];
  }

  function step(): void {
    const ms = min(inputMs, readGameClock());
    const input = ms < inputMs ? Input.None : inputOf(entry);
    if (ms === inputMs) findNextInput();
    const events = apply(game, ms, input);
    showEvents(events);
    playEffect(events);
    if (game.now >= progressAt) showProgress();
    if (isOver(game) || at > replay.length) {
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
  takeUpGame(head);
  inputMs = game.now;
  findNextInput();
  setScreen(which, interrupt, nothing);
  showWholeGame();
  startGameClock(readClock());
  startSound(which === Screen.Title ? 0 : settings[Setting.Sound], 0);
  step();
}
