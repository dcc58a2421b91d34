// The play screen. An edge or a deadline goes to the core, and the result is drawn. Everything else happens after that.
import { apply, GameEvent, Input, nextDeadline, type Events } from '../core';
import { Button, isHeld, pressTimeOf, readButtons, recheckButtons } from '../drivers/buttons';
import { Alarm, clearAlarm, readClock, setAlarm } from '../drivers/clock';
import { ceil, max, min } from '../math';
import { bestResults } from '../saves/best';
import { Setting } from '../saves/settings.baked';
import { Screen, setScreen } from '../ui';
import { scheduleDeadline, boardTimeAt, correctClockStep, gameTimeAt, startGameClock } from './game-clock';
import { applyAtOnce, type PlaySession, type PlayExits } from './session';
import { INPUTS, RELEASE } from './inputs.baked';
import { skipAnimation } from './animations';
import { recordInput, saveCheckpoint, saveMatchInputs } from './recording';
import { showCount, showEvents, showProgress, showWholeGame, stopAnimations } from './scene';
import { playEffect, startSound } from './sound';

/** A press of Drop this soon after the previous one, or after its release, is ignored as bounce. */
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
function playEdge(session: PlaySession, edge: number, time: number): void {
  if (edge === Button.Drop && time < session.nextDropAt) return;
  correctClockStep(session.clock, time);
  const events = apply(session.game, gameTimeAt(session.clock, time), INPUTS[edge]);
  showEvents(session.scene, events);
  afterEdge(session, edge, time, events);
}

function afterEdge(session: PlaySession, edge: number, time: number, events: Events): void {
  session.lastEdgeAt = time;
  if (edge % RELEASE === Button.Drop) {
    session.nextDropAt = max(session.nextDropAt, time + (edge < RELEASE ? AFTER_DROP_SECONDS : AFTER_RELEASE_SECONDS));
  }
  if (INPUTS[edge] !== Input.None) recordInput(session.recording, INPUTS[edge]);
  if (session.scene.view.frame && edge < RELEASE && !(events & GameEvent.Locked)) skipAnimation(session.scene.view);
  afterEvents(session, events);
  if (edge === Button.Start && isInPlay(session)) pausePlay(session);
  // Only a flood of presses within one piece can fill the buffer. The checkpoint then cannot wait for the lock.
  else if (session.recording.inputCount >= session.recording.capacity && isInPlay(session)) checkpoint(session);
}

function playDeadline(session: PlaySession): void {
  const ms = session.clock.alarmAtMs;
  // If the release of a held button was lost, it comes before the step that would repeat it.
  recheckButtons(boardTimeAt(session.clock, min(ms, ceil(nextDeadline(session.game))) - 1));
  if (!isInPlay(session)) return;
  const events = apply(session.game, ms, Input.None);
  showEvents(session.scene, events);
  showProgress(session.scene);
  afterEvents(session, events);
}

function afterEvents(session: PlaySession, events: Events): void {
  if (events & ~GameEvent.Fell) playEffect(session.sound, events);
  if (events & GameEvent.Ended) return session.exits!.end();
  scheduleNextStep(session);
  if (events & GameEvent.Locked) afterLock(session);
}

function scheduleNextStep(session: PlaySession): void {
  scheduleDeadline(session.clock, session.scene.hud.progressAt, () => playDeadline(session));
}

function afterLock(session: PlaySession): void {
  const { game } = session;
  if (isHeld(Button.Down)) releaseSoftDrop(session);
  if (!game.isMatch && readClock() - session.lastEdgeAt > IDLE_PAUSE_SECONDS) return pausePlay(session);
  if (game.lines >= session.checkpointAtLines || session.recording.inputCount >= session.checkpointAtInputs)
    checkpoint(session);
  session.exits!.lock();
}

/**
 * Ends a soft drop at a lock. In Classic, Down must then be pressed again. In Modern it acts again after the repeat
 * delay.
 */
function releaseSoftDrop(session: PlaySession): void {
  const { game } = session;

  function pressDownAgain(): void {
    const { lastEdgeAt } = session;
    if (isHeld(Button.Down) && readButtons() & (1 << Button.Down) && !game.softDropping)
      playEdge(session, Button.Down, readClock());
    // A button that is stuck is no sign of a player.
    session.lastEdgeAt = lastEdgeAt;
  }

  if (game.rules.isModern) setAlarm(Alarm.Down, pressDownAgain, game.handling.repeatDelayMs);
  if (game.softDropping) applyAtOnce(session, Input.ReleaseDown);
}

function scheduleCheckpoint(session: PlaySession): void {
  const { game } = session;
  session.checkpointAtLines = game.lines - (game.lines % LINES_A_CHECKPOINT) + LINES_A_CHECKPOINT;
  session.checkpointAtInputs = (session.recording.isBankFull ? session.recording.inputCount : 0) + INPUTS_A_CHECKPOINT;
}

function checkpoint(session: PlaySession): void {
  if (session.game.isMatch) {
    saveMatchInputs(session.recording);
  } else if (!saveCheckpoint(session.recording)) {
    haltPlay(session);
    session.exits!.makeRoom();
  }
  scheduleCheckpoint(session);
}

function isInPlay(session: PlaySession): boolean {
  return session.ui.screen === Screen.Play;
}

/** Releases the held buttons in the game, and stops its timers. */
export function haltPlay(session: PlaySession): void {
  if (isInPlay(session) && (session.game.direction || session.game.softDropping))
    applyAtOnce(session, Input.ReleaseAll);
  clearAlarm(Alarm.Game);
  clearAlarm(Alarm.Down);
  stopAnimations();
}

export function pausePlay(session: PlaySession): void {
  applyAtOnce(session, Input.ReleaseAll);
  haltPlay(session);
  session.exits!.pause();
}

/** Draws the current game, with the player's choice of ghost. */
export function showGame(session: PlaySession): void {
  const { game } = session;
  const best = game.mode.isRace || game.isMatch ? 0 : bestResults(session.profile, game.options)[0];
  showWholeGame(session.scene, game.rules.isModern ? session.profile.settings[Setting.ghost] : 0, best);
}

/** The game's clock runs on from `time`. A direction that is already held takes effect at once. */
export function openPlay(session: PlaySession, time: number, exits: PlayExits): void {
  const { settings } = session.profile;
  const onRelease = (button: Button, at: number): void => playEdge(session, button + RELEASE, at);
  setScreen(session.ui, Screen.Play, (button, at) => playEdge(session, button, at), onRelease);
  showGame(session);
  session.exits = exits;
  session.lastEdgeAt = time;
  scheduleCheckpoint(session);
  startGameClock(session.clock, time);
  startSound(session.sound, settings[Setting.sound], settings[Setting.music]);
  for (let button = Button.Left; button <= Button.Right && isInPlay(session); button++) {
    if (!isHeld(button)) continue;
    playEdge(session, button, time);
    if (1000 * (time - pressTimeOf(button)) >= session.game.handling.repeatDelayMs) applyAtOnce(session, Input.Charge);
  }
  if (isInPlay(session)) scheduleNextStep(session);
}

export function countDown(session: PlaySession, exits: PlayExits): void {
  let beats = BEATS;

  function beat(): void {
    if (!beats) return openPlay(session, readClock(), exits);
    setAlarm(Alarm.Screen, beat, BEAT_MS);
    showCount(session.scene, beats--);
    playEffect(session.sound, GameEvent.Turned);
  }

  session.exits = exits;
  setScreen(session.ui, Screen.Countdown, (button) => (button === Button.Start ? pausePlay(session) : undefined));
  showGame(session);
  startSound(session.sound, session.profile.settings[Setting.sound], 0);
  beat();
}
