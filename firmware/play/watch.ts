// Shows a replay. The game never runs past the next input, so a busy board may show it late but never wrongly.
import { apply, Input, isOver, nextDeadline } from '../core';
import type { Button } from '../drivers/buttons';
import { Alarm, readClock, setAlarm } from '../drivers/clock';
import { gapOf, headOf, headWords, inputOf, rewindTo, TapeWord, type Reel } from '../formats/tape';
import { ceil, max, min } from '../math';
import { isForThisWell } from '../saves/paused-game';
import { Setting } from '../saves/settings.baked';
import { Screen, setScreen } from '../stage';
import { gameTimeAt, startGameClock } from './game-clock';
import type { Hand } from './hand';
import { showGame } from './play';
import { showEvents, showProgress, stopAnimations } from './scene';
import { playEffect, startSound, stopSound } from './sound';

const LAST_LOOK_MS = 700;

/** Returns whether it can be played here. `onEnd` gets the button that has ended it, if any. On the title it is silent. */
export function watchReplay(hand: Hand, replay: Reel, screen: Screen, onEnd: (button?: Button) => void): boolean {
  const { game, scene, clock } = hand;
  const head = headOf(replay);
  hand.isWatching = true;
  if (!head || !isForThisWell(head) || !rewindTo(game, head)) return false;
  let at = head.length - 2;
  let entry = 0;
  let inputMs = game.now;

  /** After the last input, time passes up to the result's. */
  function findNextInput(): void {
    at += 2;
    const bytes = at < replay.length && replay.read(at, 2);
    entry = bytes ? bytes[0] | (bytes[1] << 8) : Input.None;
    inputMs = bytes ? inputMs + gapOf(entry) : headWords(head!)[TapeWord.Ms];
  }

  function step(): void {
    const ms = min(inputMs, gameTimeAt(clock, readClock()));
    const input = ms < inputMs ? Input.None : inputOf(entry);
    if (ms === inputMs) findNextInput();
    const events = apply(game, ms, input);
    showEvents(scene, events);
    playEffect(hand.sound, events);
    showProgress(scene);
    if (isOver(game) || at > replay.length) {
      stopAnimations();
      setAlarm(Alarm.Screen, onEnd, LAST_LOOK_MS);
    } else {
      const nextMs = ceil(min(inputMs, nextDeadline(game), scene.header.progressAt));
      setAlarm(Alarm.Screen, step, max(0, nextMs - gameTimeAt(clock, readClock())));
    }
  }

  function interrupt(button: Button): void {
    stopAnimations();
    stopSound(hand.sound);
    onEnd(button);
  }

  findNextInput();
  setScreen(hand.stage, screen, interrupt);
  showGame(hand);
  startGameClock(clock, readClock());
  startSound(hand.sound, screen === Screen.Title ? 0 : hand.profile.settings[Setting.sound], 0);
  step();
  return true;
}
