// The game in hand, with all that goes with it, and how one is taken up.
import { apply, changeOf, type Game, Input } from '../core';
import { WELL_HEIGHT, WELL_WIDTH } from '../drivers/display.baked';
import { replayHeadAt } from '../formats/checkpoint';
import { OPTION_BYTES } from '../formats/snapshot';
import { HEAD_BYTES, headWords, rewindTo, TapeWord } from '../formats/tape';
import { chosenContest, chosenLevel, valueOfSetting, type Profile } from '../saves/profile';
import { Setting } from '../saves/settings.baked';
import type { Stage } from '../stage';
import { newGameClock, type GameClock } from './game-clock';
import { newRecording, recordInput, resumeRecording, startRecording, type Recording } from './recording';
import { newScene, type Scene } from './scene';
import { newSound, rewindMusic, type Sound } from './sound';

export interface PlayExits {
  pause(): void;
  end(): void;
  /** A checkpoint has found no room. Play has stopped, and is to go on after a countdown. */
  makeRoom(): void;
  /** Play goes on after this one. */
  lock(): void;
}

export interface Hand {
  /** Always the one record, so that the build can make globals of its fields. It is empty until the first game. */
  game: Game;
  stage: Stage;
  profile: Profile;
  clock: GameClock;
  recording: Recording;
  scene: Scene;
  sound: Sound;
  exits?: PlayExits;
  /** The game is a replay's, which earns no result and is not recorded. */
  isWatching: boolean;
  lastEdgeAt: number;
  nextDropAt: number;
  checkpointAtLines: number;
  checkpointAtInputs: number;
}

export function newHand(game: Game, stage: Stage, profile: Profile): Hand {
  return {
    game,
    stage,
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

/** The bytes with which a paused game and a replay begin. */
export function chosenOptions(profile: Profile): Uint8Array {
  const { rulesIndex, modeIndex } = chosenContest(profile);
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
export function newGame(hand: Hand, options: Uint8Array, seed: number, key: number): void {
  const head = new Uint8Array(HEAD_BYTES);
  head.set(options.subarray(0, OPTION_BYTES));
  head.set(chosenHandling(hand.profile), OPTION_BYTES);
  headWords(head).set([HEAD_BYTES, seed], TapeWord.HeadBytes);
  hand.isWatching = false;
  rewindMusic(hand.sound);
  rewindTo(hand.game, head);
  startRecording(hand.recording, key, head);
}

/** Goes back to the paused game whose checkpoint has this header. Returns whether it can be played. */
export function loadGame(hand: Hand, header: Uint8Array): boolean {
  hand.isWatching = false;
  if (!rewindTo(hand.game, replayHeadAt(header))) return false;
  resumeRecording(hand.recording, header);
  // Buttons may have been held at a checkpoint during play.
  if (hand.game.direction || hand.game.softDropping) applyAtOnce(hand, Input.ReleaseAll);
  return true;
}

/** Gives the game whatever the player has changed in the handling since it was paused. Classic has its own. */
export function updateHandling(hand: Hand): void {
  const { handling, rules } = hand.game;
  const current = [handling.repeatDelayMs, handling.repeatMs, handling.softDropFactor];
  chosenHandling(hand.profile).forEach((value, field) => {
    if (rules.isModern && value !== current[field]) applyAtOnce(hand, changeOf(field, value));
  });
}

/** For an input that comes from no edge, and shows nothing. */
export function applyAtOnce(hand: Hand, input: Input): void {
  apply(hand.game, hand.game.now, input);
  recordInput(hand.recording, input);
}
