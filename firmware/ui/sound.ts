// One voice: an effect covers the music, which keeps its beat underneath.
import type { Events } from '../core';
import { Alarm, chainAlarm, clearAlarm, readClock, setAlarm } from '../drivers/clock';
import { setTone } from '../drivers/piezo';
import { game } from '../inputs/live-game';
import { FLOOR, WELL_HEIGHT } from './layout.baked';
import {
  ATTACKED_START,
  EFFECT_NOTES,
  FANFARES_START,
  LOCK_EFFECTS,
  MOVE_EFFECTS,
  MUSIC,
  MUSIC_STEPS,
  NOTE_HERTZ,
} from './tunes.baked';

const EFFECT_UNIT_MS = 20;
/** A sixteenth note over an empty well, and how much shorter it is over a full one. */
const SIXTEENTH_MS = 105;
const HASTE_MS = 50;

let effectsOn = 0;
/** In `EFFECT_NOTES`; 0 when no effect is playing. */
let effectPlace = 0;
let musicPlace = 0;
let musicNote = 0;
/** When the music's next step is due, so that a late one does not drag the beat. */
let musicAtMs = 0;

/** The music must be stopped. */
export function startSound(effects: number, music: number): void {
  effectsOn = effects;
  musicAtMs = 1000 * readClock();
  if (music) stepMusic();
}

export function rewindMusic(): void {
  musicPlace = 0;
}

export function stopMusic(): void {
  clearAlarm(Alarm.Music);
  musicNote = 0;
  if (!effectPlace) setTone(0);
}

export function stopSound(): void {
  clearAlarm(Alarm.Effect);
  effectPlace = 0;
  stopMusic();
}

/** Plays the effect of the greatest of these events. A click does not cut a fanfare short. */
export function playEffect(events: Events): void {
  const start = events < 32 ? MOVE_EFFECTS[events] : LOCK_EFFECTS[(events >> 5) & 63];
  if (start && effectsOn && (effectPlace <= FANFARES_START || start >= FANFARES_START)) {
    effectPlace = start;
    stepEffect();
  }
}

export function soundAttack(): void {
  if (!effectsOn) return;
  effectPlace = ATTACKED_START;
  stepEffect();
}

function stepEffect(): void {
  const code = EFFECT_NOTES[effectPlace++];
  setTone(NOTE_HERTZ[code & 31 || musicNote]);
  if (code) setAlarm(Alarm.Effect, stepEffect, ((code >> 5) + 1) * EFFECT_UNIT_MS);
  else effectPlace = 0;
}

function stepMusic(): void {
  const code = MUSIC[musicPlace++ % MUSIC_STEPS];
  musicNote = code & 31;
  musicAtMs += ((code >> 5) + 1) * (SIXTEENTH_MS - (HASTE_MS / WELL_HEIGHT) * (FLOOR - game.stackTop));
  if (!effectPlace) setTone(NOTE_HERTZ[musicNote]);
  chainAlarm(Alarm.Music, stepMusic, musicAtMs - 1000 * readClock());
}
