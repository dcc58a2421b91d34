// The game that was paused in this layout's well.
import { arePossible, isPossible, type Game, type Options, type Snapshot } from '../core';
import { changeSave, readSave } from '../drivers/saves';
import { pausedKey } from '../formats/keys';
import { bytesOfGame } from '../formats/snapshot';
import { WELL_HEIGHT, WELL_WIDTH } from './layout.baked';

const KEY = pausedKey(WELL_WIDTH, WELL_HEIGHT);

/** The saved game cannot be played here. It is left as it is, since another build may know its mode. */
let isIgnored = false;

/** For a game from the saves, which may hold anything. */
export function canPlayHere(options: Options, snapshot: Snapshot | undefined): boolean {
  const isForThisWell = options.wellWidth === WELL_WIDTH && options.wellHeight === WELL_HEIGHT;
  return isForThisWell && (snapshot ? isPossible(snapshot, options) : arePossible(options));
}

export function pausedGame(): Uint8Array | undefined {
  return isIgnored ? undefined : readSave(KEY);
}

export function ignorePausedGame(): void {
  isIgnored = true;
}

export function keepPausedGame(game: Readonly<Game>): void {
  isIgnored = false;
  changeSave(KEY, bytesOfGame(game));
}

export function dropPausedGame(): void {
  if (!isIgnored) changeSave(KEY, undefined);
}
