// Shows a replay. The game never runs past the next input, so a busy board may show it late but never wrongly.
import { apply, Input, isOver, nextDeadline } from '../core';
import { Button } from '../drivers/buttons';
import { Alarm, readClock, setAlarm } from '../drivers/clock';
import {
  gapOf,
  headOf,
  replayHeadWords,
  inputOf,
  startFromHead,
  ReplayWord,
  type ReplayReader,
} from '../formats/replay';
import { ceil, max, min } from '../math';
import { isForThisWell } from '../saves/paused-game';
import { Setting } from '../saves/settings.baked';
import { Screen, setScreen, type Action } from '../ui';
import { gameTimeAt, startGameClock } from './game-clock';
import type { PlaySession } from './session';
import { showGame } from './play';
import { showEvents, showProgress, stopAnimations } from './scene';
import { playEffect, startSound, stopSound } from './sound';

const HOLD_LAST_FRAME_MS = 700;

/** Returns whether it can be played here. Any button ends it, and Start may have an exit of its own. On the title it is silent. */
export function watchReplay(
  session: PlaySession,
  replay: ReplayReader,
  screen: Screen,
  exits: { start?: Action; back: Action },
): boolean {
  const { game, scene, clock } = session;
  const head = headOf(replay);
  session.isWatching = true;
  if (!head || !isForThisWell(head) || !startFromHead(game, head)) return false;
  let at = head.length - 2;
  let entry = 0;
  let inputMs = game.now;

  /** After the last input, time runs on to the end that the head gives. */
  function findNextInput(): void {
    at += 2;
    const bytes = at < replay.length && replay.read(at, 2);
    entry = bytes ? bytes[0] | (bytes[1] << 8) : Input.None;
    inputMs = bytes ? inputMs + gapOf(entry) : replayHeadWords(head!)[ReplayWord.Ms];
  }

  function step(): void {
    const ms = min(inputMs, gameTimeAt(clock, readClock()));
    const input = ms < inputMs ? Input.None : inputOf(entry);
    if (ms === inputMs) findNextInput();
    const events = apply(game, ms, input);
    showEvents(scene, events);
    playEffect(session.sound, events);
    showProgress(scene);
    if (isOver(game) || at > replay.length) {
      stopAnimations();
      setAlarm(Alarm.Screen, exits.back, HOLD_LAST_FRAME_MS);
    } else {
      const nextMs = ceil(min(inputMs, nextDeadline(game), scene.hud.progressAt));
      setAlarm(Alarm.Screen, step, max(0, nextMs - gameTimeAt(clock, readClock())));
    }
  }

  function interrupt(button: Button): Action {
    stopAnimations();
    stopSound(session.sound);
    return (button === Button.Start && exits.start) || exits.back;
  }

  findNextInput();
  setScreen(session.ui, screen, interrupt);
  showGame(session);
  startGameClock(clock, readClock());
  startSound(session.sound, screen === Screen.Title ? 0 : session.profile.settings[Setting.sound], 0);
  step();
  return true;
}
