// The piezo has one voice. An effect drowns the music, which keeps its beat meanwhile.
import { EFFECT_STARTS, FANFARES_START, NOTES, TUNE_STARTS } from '../art/tunes.baked';
import type { Events, Game } from '../core';
import { Alarm, clearAlarm, readClock, setAlarm } from '../drivers/clock';
import { WELL_HEIGHT } from '../drivers/display.baked';
import { setTone } from '../drivers/piezo';
import { max } from '../math';

/** With a full well, each note is shorter by this fraction. */
const SPEED_UP = 0.475;

/** The fields that end in `Place` or `Start` are indexes into `NOTES`, where 0 means none. */
export interface Sound {
  game: Readonly<Game>;
  hasEffects: number;
  effectPlace: number;
  tuneStart: number;
  tunePlace: number;
  tuneHertz: number;
  /** When the tune's next note is due, so that a late one does not drag the beat. */
  noteAtMs: number;
}

export function newSound(game: Readonly<Game>): Sound {
  return { game, hasEffects: 0, effectPlace: 0, tuneStart: 0, tunePlace: 0, tuneHertz: 0, noteAtMs: 0 };
}

/** A tune goes on where it stopped. */
export function startSound(sound: Sound, hasEffects: number, tune: number): void {
  sound.hasEffects = hasEffects;
  if (!tune) return;
  if (sound.tuneStart !== TUNE_STARTS[tune]) sound.tunePlace = sound.tuneStart = TUNE_STARTS[tune];
  sound.noteAtMs = 1000 * readClock();
  stepMusic(sound);
}

export function rewindMusic(sound: Sound): void {
  sound.tuneStart = 0;
}

export function stopMusic(sound: Sound): void {
  clearAlarm(Alarm.Music);
  sound.tuneHertz = 0;
  if (!sound.effectPlace) setTone(0);
}

export function stopSound(sound: Sound): void {
  clearAlarm(Alarm.Effect);
  sound.effectPlace = 0;
  stopMusic(sound);
}

/** Plays the sound of the most important event. A click does not cut a fanfare short. */
export function playEffect(sound: Sound, events: Events): void {
  if (!sound.hasEffects) return;
  let start = 0;
  for (let bit = 0; events >> bit; bit++) if ((events >> bit) & 1) start = max(start, EFFECT_STARTS[bit]);
  if (!start || (sound.effectPlace > FANFARES_START && start < FANFARES_START)) return;
  sound.effectPlace = start;
  stepEffect(sound);
}

function stepEffect(sound: Sound): void {
  const ms = NOTES[sound.effectPlace + 1];
  setTone(ms ? NOTES[sound.effectPlace] : sound.tuneHertz);
  sound.effectPlace = ms && sound.effectPlace + 2;
  if (ms) setAlarm(Alarm.Effect, () => stepEffect(sound), ms);
}

function stepMusic(sound: Sound): void {
  const { game } = sound;
  if (!NOTES[sound.tunePlace + 1]) sound.tunePlace = sound.tuneStart;
  sound.tuneHertz = NOTES[sound.tunePlace++];
  sound.noteAtMs += NOTES[sound.tunePlace++] * (1 - (SPEED_UP * (game.floor - game.stackTop)) / WELL_HEIGHT);
  if (!sound.effectPlace) setTone(sound.tuneHertz);
  setAlarm(Alarm.Music, () => stepMusic(sound), sound.noteAtMs - 1000 * readClock());
}
