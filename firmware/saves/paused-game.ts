// The game that was paused in this layout's well.
import { arePossible, handlingOf, isPossible, type Game, type Options, type Snapshot } from '../core';
import { WELL_HEIGHT, WELL_WIDTH } from '../drivers/display.baked';
import { pausedKey } from '../formats/keys';
import { bytesOfGame, optionsIn, SNAPSHOT_BYTES, snapshotIn } from '../formats/snapshot';
import { saveNow, type Profile } from './profile';
import { changeSave, readSave } from './saves';

const KEY = pausedKey(WELL_WIDTH, WELL_HEIGHT);

/** For a game from the saves, which may hold anything. */
export function canPlayHere(options: Options, snapshot: Snapshot | undefined): boolean {
  const isForThisWell = options.wellWidth === WELL_WIDTH && options.wellHeight === WELL_HEIGHT;
  return isForThisWell && (snapshot ? isPossible(snapshot, options) : arePossible(options));
}

export function pausedGame(profile: Profile): Uint8Array | undefined {
  return profile.ignoresPausedGame ? undefined : readSave(profile.saves, KEY);
}

/** Handling has no say in whether it can go on. */
export function checkPausedGame(profile: Profile): void {
  const paused = pausedGame(profile);
  if (!paused) return;
  profile.ignoresPausedGame =
    paused.length < SNAPSHOT_BYTES ||
    !canPlayHere(optionsIn(paused, handlingOf(paused)), snapshotIn(paused.subarray(0, SNAPSHOT_BYTES)));
}

export function keepPausedGame(profile: Profile, game: Readonly<Game>): void {
  profile.ignoresPausedGame = false;
  changeSave(profile.saves, KEY, bytesOfGame(game));
  saveNow(profile);
}

export function dropPausedGame(profile: Profile): void {
  if (!profile.ignoresPausedGame) changeSave(profile.saves, KEY, undefined);
}
