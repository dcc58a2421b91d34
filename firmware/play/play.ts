// The play screen: from an edge or a deadline to the core, and from there to the picture. All else comes after that.
import { apply, GameEvent, Input, nextDeadline, type Events } from '../core';
import { Button, isHeld, pressTimeOf, readButtons, recheckButtons } from '../drivers/buttons';
import { Alarm, clearAlarm, readClock, setAlarm } from '../drivers/clock';
import { ceil, max, min } from '../math';
import { bestResults } from '../saves/best';
import { Setting } from '../saves/settings.baked';
import { Screen, setScreen } from '../stage';
import { awaitDeadline, boardTimeAt, followClockStep, gameTimeAt, startGameClock } from './game-clock';
import { applyAtOnce, type Hand, type PlayExits } from './hand';
import { INPUTS, RELEASE } from './inputs.baked';
import { skipMoment } from './moments';
import { recordInput, saveCheckpoint, saveMatchInputs } from './recording';
import { showCount, showEvents, showProgress, showWholeGame, stopAnimations } from './scene';
import { playEffect, startSound } from './sound';

/** A Drop this soon after the last, or after its own release, is the same press. */
const AFTER_DROP_SECONDS = 0.1;
const AFTER_RELEASE_SECONDS = 0.03;
/** A game pauses at the first lock this long after the last edge, so that it is kept and the handheld can sleep. */
const IDLE_PAUSE_SECONDS = 60;
/** A checkpoint is due every ten lines. It comes sooner after this many inputs, as more would take too long to write. */
const LINES_A_CHECKPOINT = 10;
const INPUTS_A_CHECKPOINT = 160;
const BEATS = 3;
/** With the drawing before and after, the countdown is over within 0.9 s of the press. */
const BEAT_MS = 220;

/** `edge` is a button, with `RELEASE` added for its release. */
function playEdge(hand: Hand, edge: number, time: number): void {
  if (edge === Button.Drop && time < hand.nextDropAt) return;
  followClockStep(hand.clock, time);
  const events = apply(hand.game, gameTimeAt(hand.clock, time), INPUTS[edge]);
  showEvents(hand.scene, events);
  followEdge(hand, edge, time, events);
}

function followEdge(hand: Hand, edge: number, time: number, events: Events): void {
  hand.lastEdgeAt = time;
  if (edge % RELEASE === Button.Drop) {
    hand.nextDropAt = max(hand.nextDropAt, time + (edge < RELEASE ? AFTER_DROP_SECONDS : AFTER_RELEASE_SECONDS));
  }
  if (INPUTS[edge] !== Input.None) recordInput(hand.recording, INPUTS[edge]);
  if (hand.scene.view.frame && edge < RELEASE && !(events & GameEvent.Locked)) skipMoment(hand.scene.view);
  followEvents(hand, events);
  if (edge === Button.Start && isInPlay(hand)) pause(hand);
  // Only a flood of presses within one piece can fill the buffer. The checkpoint then cannot wait for the lock.
  else if (hand.recording.inputCount >= hand.recording.capacity && isInPlay(hand)) checkpoint(hand);
}

function playDeadline(hand: Hand): void {
  const ms = hand.clock.ringsAt;
  // If the release of a held button was lost, it comes before the step that would repeat it.
  recheckButtons(boardTimeAt(hand.clock, min(ms, ceil(nextDeadline(hand.game))) - 1));
  if (!isInPlay(hand)) return;
  const events = apply(hand.game, ms, Input.None);
  showEvents(hand.scene, events);
  showProgress(hand.scene);
  followEvents(hand, events);
}

function followEvents(hand: Hand, events: Events): void {
  if (events & ~GameEvent.Fell) playEffect(hand.sound, events);
  if (events & GameEvent.Ended) return hand.exits!.end();
  awaitNextStep(hand);
  if (events & GameEvent.Locked) followLock(hand);
}

function awaitNextStep(hand: Hand): void {
  awaitDeadline(hand.clock, hand.scene.header.progressAt, () => playDeadline(hand));
}

function followLock(hand: Hand): void {
  const { game } = hand;
  if (isHeld(Button.Down)) letGoOfDown(hand);
  if (!game.isMatch && readClock() - hand.lastEdgeAt > IDLE_PAUSE_SECONDS) return pause(hand);
  if (game.lines >= hand.checkpointAtLines || hand.recording.inputCount >= hand.checkpointAtInputs) checkpoint(hand);
  hand.exits!.lock();
}

/** In Classic, Down must be pressed again for the next piece. In Modern it takes hold after the repeat delay. */
function letGoOfDown(hand: Hand): void {
  const { game } = hand;

  function takeHold(): void {
    const { lastEdgeAt } = hand;
    if (isHeld(Button.Down) && readButtons() & (1 << Button.Down) && !game.softDropping)
      playEdge(hand, Button.Down, readClock());
    // A button that is stuck is no sign of a player.
    hand.lastEdgeAt = lastEdgeAt;
  }

  if (game.rules.isModern) setAlarm(Alarm.Down, takeHold, game.handling.repeatDelayMs);
  if (game.softDropping) applyAtOnce(hand, Input.ReleaseDown);
}

function scheduleCheckpoint(hand: Hand): void {
  const { game } = hand;
  hand.checkpointAtLines = game.lines - (game.lines % LINES_A_CHECKPOINT) + LINES_A_CHECKPOINT;
  hand.checkpointAtInputs = (hand.recording.isBankFull ? hand.recording.inputCount : 0) + INPUTS_A_CHECKPOINT;
}

function checkpoint(hand: Hand): void {
  if (hand.game.isMatch) {
    saveMatchInputs(hand.recording);
  } else if (!saveCheckpoint(hand.recording)) {
    haltPlay(hand);
    hand.exits!.makeRoom();
  }
  scheduleCheckpoint(hand);
}

function isInPlay(hand: Hand): boolean {
  return hand.stage.screen === Screen.Play;
}

/** With every button let go. */
export function haltPlay(hand: Hand): void {
  if (isInPlay(hand) && (hand.game.direction || hand.game.softDropping)) applyAtOnce(hand, Input.ReleaseAll);
  clearAlarm(Alarm.Game);
  clearAlarm(Alarm.Down);
  stopAnimations();
}

function pause(hand: Hand): void {
  applyAtOnce(hand, Input.ReleaseAll);
  haltPlay(hand);
  hand.exits!.pause();
}

/** Draws the game in hand, as the player has chosen to see it. */
export function showGame(hand: Hand): void {
  const { game } = hand;
  const best = game.mode.isRace || game.isMatch ? 0 : bestResults(hand.profile, game.options)[0];
  showWholeGame(hand.scene, game.rules.isModern ? hand.profile.settings[Setting.ghost] : 0, best);
}

/** The game's clock goes on from `time`. A direction that is held already takes hold. */
export function openPlay(hand: Hand, time: number, exits: PlayExits): void {
  const { settings } = hand.profile;
  const onRelease = (button: Button, at: number): void => playEdge(hand, button + RELEASE, at);
  setScreen(hand.stage, Screen.Play, (button, at) => playEdge(hand, button, at), onRelease);
  showGame(hand);
  hand.exits = exits;
  hand.lastEdgeAt = time;
  scheduleCheckpoint(hand);
  startGameClock(hand.clock, time);
  startSound(hand.sound, settings[Setting.sound], settings[Setting.music]);
  for (let button = Button.Left; button <= Button.Right && isInPlay(hand); button++) {
    if (!isHeld(button)) continue;
    playEdge(hand, button, time);
    if (1000 * (time - pressTimeOf(button)) >= hand.game.handling.repeatDelayMs) applyAtOnce(hand, Input.Charge);
  }
  if (isInPlay(hand)) awaitNextStep(hand);
}

export function countDown(hand: Hand, exits: PlayExits): void {
  let beats = BEATS;

  function beat(): void {
    if (!beats) return openPlay(hand, readClock(), exits);
    setAlarm(Alarm.Screen, beat, BEAT_MS);
    showCount(hand.scene, beats--);
    playEffect(hand.sound, GameEvent.Turned);
  }

  hand.exits = exits;
  setScreen(hand.stage, Screen.Countdown, (button) => button === Button.Start && pause(hand));
  showGame(hand);
  startSound(hand.sound, hand.profile.settings[Setting.sound], 0);
  beat();
}
