// The game that was paused in this layout's well.
import { arePossible, handlingOf, type Game } from '../core';
import { WELL_HEIGHT, WELL_WIDTH } from '../drivers/display.baked';
import { pausedKey } from '../formats/keys';
import { bytesOfGame, optionsIn, SNAPSHOT_BYTES } from '../formats/snapshot';
import { saveNow, type Profile } from './profile';
import { changeSave, readSave } from './saves';

const KEY = pausedKey(WELL_WIDTH, WELL_HEIGHT);

/** For a game, or the head of a replay. */
export function isForThisWell(bytes: Uint8Array): boolean {
  return bytes[0] === WELL_WIDTH && bytes[1] === WELL_HEIGHT;
}

/** Nothing if this build does not know its mode. Handling has no say in that. */
export function pausedGame(profile: Profile): Uint8Array | undefined {
  const saved = readSave(profile.saves, KEY);
  const isWhole = saved && saved.length >= SNAPSHOT_BYTES && isForThisWell(saved);
  return isWhole && arePossible(optionsIn(saved, handlingOf(saved))) ? saved : undefined;
}

export function keepPausedGame(profile: Profile, game: Readonly<Game>): void {
  changeSave(profile.saves, KEY, bytesOfGame(game));
  saveNow(profile);
}

export function dropPausedGame(profile: Profile): void {
  changeSave(profile.saves, KEY, undefined);
}
