import type { GameEvent } from './names';

/** Milliseconds of play, as far as the game has been told. */
export let now = 0;
export let events = 0;

export function setNow(time: number): void {
  now = time;
}

export function raise(event: GameEvent): void {
  events |= event;
}

export function clearEvents(): void {
  events = 0;
}
