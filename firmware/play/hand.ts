// The game in hand, with all that goes with it, and how one is taken up.
import { apply, type Game, type Input } from '../core';
import { WELL_HEIGHT, WELL_WIDTH } from '../drivers/display.baked';
import { SNAPSHOT_BYTES } from '../formats/snapshot';
import { HEAD_BYTES, headWords, rewindTo, SNAPSHOT_AT, TapeByte, TapeWord } from '../formats/tape';
import { chosenContest, chosenLevel, valueOfSetting, type Profile } from '../saves/profile';
import { Setting } from '../saves/settings.baked';
import type { Stage } from '../stage';
import { newGameClock, type GameClock } from './game-clock';
import { newRecording, recordInput, startRecording, type Recording } from './recording';
import { newScene, type Scene } from './scene';
import { newSound, rewindMusic, type Sound } from './sound';

export interface PlayExits {
  pause(): void;
  end(): void;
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

/**
 * A game begins from the head of its own replay, so the two cannot differ. Without a seed, `bytes` are a paused game.
 * Returns whether it can be played.
 */
export function takeUp(hand: Hand, bytes: Uint8Array, seed?: number): boolean {
  const head = new Uint8Array(HEAD_BYTES);
  head.set(bytes.subarray(0, TapeByte.RepeatDelay));
  if (seed === undefined) head.set(bytes.subarray(0, SNAPSHOT_BYTES), SNAPSHOT_AT);
  else rewindMusic(hand.sound);
  head[TapeByte.RepeatDelay] = valueOfSetting(hand.profile, Setting.repeatDelay);
  head[TapeByte.Repeat] = valueOfSetting(hand.profile, Setting.repeatRate);
  head[TapeByte.SoftDrop] = valueOfSetting(hand.profile, Setting.softDrop);
  headWords(head).set([HEAD_BYTES, seed || 0], TapeWord.HeadBytes);
  hand.isWatching = false;
  const canBePlayed = rewindTo(hand.game, head);
  startRecording(hand.recording, head);
  return canBePlayed;
}

/** For an input that comes from no edge, and shows nothing. */
export function applyAtOnce(hand: Hand, input: Input): void {
  apply(hand.game, hand.game.now, input);
  recordInput(hand.recording, input);
}
