// The play session: the current game with its clock, recording, picture and sound, and how a game is started or loaded.
import { apply, handlingInput, type Game, Input } from '../core';
import { WELL_HEIGHT, WELL_WIDTH } from '../drivers/display.baked';
import { readStatistics, replayHeadAt } from '../formats/checkpoint';
import { OPTION_BYTES } from '../formats/snapshot';
import { HEAD_BYTES, replayHeadWords, startFromHead, ReplayWord } from '../formats/replay';
import { chosenTable, chosenLevel, valueOfSetting, type Profile } from '../saves/profile';
import { Setting } from '../saves/settings.baked';
import type { Ui } from '../ui';
import { newGameClock, type GameClock } from './game-clock';
import { newRecording, recordInput, resumeRecording, startRecording, type Recording } from './recording';
import { newScene, type Scene } from './scene';
import { newSound, rewindMusic, type Sound } from './sound';

export interface PlayExits {
  pause(): void;
  end(): void;
  /** A checkpoint has found no room. Play has stopped, and is to go on after a countdown. */
  makeRoom(): void;
  /** Called after each lock. Play goes on. */
  lock(): void;
}

export interface PlaySession {
  /**
   * This is always the same object, so that the build can turn its fields into globals. It is empty until the first
   * game.
   */
  game: Game;
  ui: Ui;
  profile: Profile;
  clock: GameClock;
  recording: Recording;
  scene: Scene;
  sound: Sound;
  exits?: PlayExits;
  /** True while the game is a replay that is being watched. That earns no result, and is not recorded. */
  isWatching: boolean;
  lastEdgeAt: number;
  nextDropAt: number;
  checkpointAtLines: number;
  checkpointAtInputs: number;
}

export function newPlaySession(game: Game, ui: Ui, profile: Profile): PlaySession {
  return {
    game,
    ui,
    profile,
    clock: newGameClock(game),
    recording: newRecording(game),
    scene: newScene(game),
    sound: newSound(game),
    isWatching: false,
    lastEdgeAt: 0,
    nextDropAt: 0,
    checkpointAtLines: 0,
    checkpointAtInputs: 0,
  };
}

/** Returns the chosen options, as the bytes with which a checkpoint and a replay begin. */
export function chosenOptions(profile: Profile): Uint8Array {
  const { rulesIndex, modeIndex } = chosenTable(profile);
  return new Uint8Array([WELL_WIDTH, WELL_HEIGHT, rulesIndex, modeIndex, chosenLevel(profile)]);
}

export function hasOptions(bytes: Uint8Array, options: Uint8Array): boolean {
  return bytes.subarray(0, options.length).join() === options.join();
}

/** The repeat delay, the repeat period and the soft drop factor, as the player has set them. */
function chosenHandling(profile: Profile): number[] {
  return [Setting.repeatDelay, Setting.repeatRate, Setting.softDrop].map((each) => valueOfSetting(profile, each));
}

/** The game is set up from the head of its own replay, so the two cannot differ. `key` is that of its checkpoints. */
export function newGame(session: PlaySession, options: Uint8Array, seed: number, key: number): void {
  const head = new Uint8Array(HEAD_BYTES);
  head.set(options.subarray(0, OPTION_BYTES));
  head.set(chosenHandling(session.profile), OPTION_BYTES);
  replayHeadWords(head).set([HEAD_BYTES, seed], ReplayWord.HeadBytes);
  session.isWatching = false;
  rewindMusic(session.sound);
  startFromHead(session.game, head);
  startRecording(session.recording, key, head);
}

/** Goes back to the paused game whose checkpoint has this header. Returns whether it can be played. */
export function loadGame(session: PlaySession, header: Uint8Array): boolean {
  session.isWatching = false;
  if (!startFromHead(session.game, replayHeadAt(header))) return false;
  readStatistics(session.game, header);
  resumeRecording(session.recording, header);
  // Buttons may have been held at a checkpoint during play.
  if (session.game.direction || session.game.softDropping) applyAtOnce(session, Input.ReleaseAll);
  return true;
}

/** Gives the game whatever the player has changed in the handling since it was paused. Classic has its own. */
export function updateHandling(session: PlaySession): void {
  const { handling, rules } = session.game;
  const current = [handling.repeatDelayMs, handling.repeatMs, handling.softDropFactor];
  chosenHandling(session.profile).forEach((value, field) => {
    if (rules.isModern && value !== current[field]) applyAtOnce(session, handlingInput(field, value));
  });
}

/** Applies and records an input that no button caused, without drawing anything. */
export function applyAtOnce(session: PlaySession, input: Input): void {
  apply(session.game, session.game.now, input);
  recordInput(session.recording, input);
}
