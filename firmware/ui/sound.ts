// One voice: an effect covers the music, which keeps its beat underneath.
import { GameEvent } from '../core/names';
import { FLOOR, HEIGHT } from '../core/size.baked';
import { stackTop } from '../core/well';
import { moment } from '../drivers/clock';
import { setTone } from '../drivers/piezo';
import { min, NEVER } from '../math';
import { AUDIBLE_EVENTS, EFFECT_NOTES, EFFECT_STARTS, MUSIC, NOTE_HERTZ } from './tunes.baked';

const EFFECT_UNIT_SECONDS = 0.02;
/** An eighth note over an empty well, and how much shorter it is over a full one. */
const EIGHTH_SECONDS = 0.21;
const HASTE_SECONDS = 0.1;
/** The silence that parts one note from the next. */
const GAP_SECONDS = 0.03;

export let soundAt = NEVER;

let wantedEvents = 0;
let effectAt = NEVER;
let effectEvents = 0;
let effectPlace = 0;
let effectNote = 0;
let musicAt = NEVER;
let musicPlace = 0;
let musicNote = 0;

export function startSound(effects: number, music: number): void {
  wantedEvents = effects && AUDIBLE_EVENTS;
  soundAt = musicAt = music ? moment : NEVER;
}

export function rewindMusic(): void {
  musicPlace = 0;
}

export function stopSound(): void {
  effectAt = NEVER;
  effectNote = 0;
  stopMusic();
}

export function stopMusic(): void {
  musicAt = NEVER;
  musicNote = 0;
  stepSound();
}

/** Plays the effect of the greatest of these events. A click does not cut a fanfare short. */
export function playEffect(events: number): void {
  events &= wantedEvents;
  if (!events) return;
  if (effectNote && effectEvents >= GameEvent.Cleared && events < GameEvent.Cleared) return;
  let highestBit = 0;
  while (events >> (highestBit + 1)) highestBit++;
  effectEvents = events;
  effectPlace = EFFECT_STARTS[highestBit];
  effectAt = moment;
  stepSound();
}

export function stepSound(): void {
  if (moment >= effectAt) {
    const code = EFFECT_NOTES[effectPlace++];
    effectNote = code & 31;
    effectAt = code ? moment + ((code >> 5) + 1) * EFFECT_UNIT_SECONDS : NEVER;
  }
  if (moment >= musicAt) stepMusic();
  setTone(NOTE_HERTZ[effectNote || musicNote]);
  soundAt = min(effectAt, musicAt);
}

function stepMusic(): void {
  if (musicNote) {
    musicNote = 0;
    musicAt += GAP_SECONDS;
  } else {
    const code = MUSIC[musicPlace++ % MUSIC.length];
    const eighth = EIGHTH_SECONDS - (HASTE_SECONDS / HEIGHT) * (FLOOR - stackTop);
    musicNote = code & 31;
    musicAt += ((code >> 5) + 1) * eighth - (musicNote ? GAP_SECONDS : 0);
  }
}
