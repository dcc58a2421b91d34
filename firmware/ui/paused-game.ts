// The game that was paused in this layout's well.
import { arePossible, handlingOf, isPossible, type Game, type Options, type Snapshot } from '../core';
import { pausedKey } from '../formats/keys';
import { bytesOfGame, optionsIn, SNAPSHOT_BYTES, snapshotIn } from '../formats/snapshot';
import { changeSave, readSave, roomLeft, writeSaves } from '../saves/saves';
import { WELL_HEIGHT, WELL_WIDTH } from './layout.baked';
import { saves } from './profile';

const KEY = pausedKey(WELL_WIDTH, WELL_HEIGHT);

/** The saved game cannot be played here. It is left as it is, since another build may know its mode. */
let isIgnored = false;

/** For a game from the saves, which may hold anything. */
export function canPlayHere(options: Options, snapshot: Snapshot | undefined): boolean {
  const isForThisWell = options.wellWidth === WELL_WIDTH && options.wellHeight === WELL_HEIGHT;
  return isForThisWell && (snapshot ? isPossible(snapshot, options) : arePossible(options));
}

export function pausedGame(): Uint8Array | undefined {
  return isIgnored ? undefined : readSave(saves, KEY);
}

/** Handling has no say in whether it can go on. */
export function checkPausedGame(): void {
  const paused = pausedGame();
  if (!paused) return;
  isIgnored =
    paused.length < SNAPSHOT_BYTES ||
    !canPlayHere(optionsIn(paused, handlingOf(paused)), snapshotIn(paused.subarray(0, SNAPSHOT_BYTES)));
}

export function keepPausedGame(game: Readonly<Game>): void {
  isIgnored = false;
  changeSave(saves, KEY, bytesOfGame(game));
}

export function dropPausedGame(): void {
  if (!isIgnored) changeSave(saves, KEY, undefined);
}

/** Enough for a pause, or for a result. */
export const ROOM_FOR_SAVE_BYTES = 768;
const LINES_A_CHECKPOINT = 10;
let checkpointAtLines = 0;

export function awaitCheckpoint(game: Readonly<Game>): void {
  const gap = LINES_A_CHECKPOINT * (roomLeft(saves) < 2 * ROOM_FOR_SAVE_BYTES ? 4 : 1);
  checkpointAtLines = game.lines - (game.lines % LINES_A_CHECKPOINT) + gap;
}

/** After a clear. It never makes room, which would take too long. */
export function keepCheckpointIfDue(game: Readonly<Game>): void {
  if (game.lines < checkpointAtLines || roomLeft(saves) < ROOM_FOR_SAVE_BYTES) return;
  keepPausedGame(game);
  writeSaves(saves);
  awaitCheckpoint(game);
}
