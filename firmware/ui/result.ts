// Saves what is left of a game that has ended: first its result, and then its replay.
import type { Change } from '../drivers/log';
import { changeSave, makeRoomAhead, writeReplay } from '../drivers/saves';
import { LAST_REPLAY_KEY, replayKey, tableKey } from '../formats/keys';
import { addResult, bytesOfTable, setInitials, slotAt } from '../formats/results';
import { game } from '../inputs/live-game';
import { finishedTape } from '../inputs/recording';
import { min } from '../math';
import { dropPausedGame } from './paused-game';
import { bestResults, lastInitials, saveNow } from './profile';

const MOST_LINES = 0xffff;

/** Where the last game's replay belongs, if that game is among the best. */
let recordKey = 0;
/** The last game's replay, for as long as the tape holds it. */
let lastTape: Uint8Array | undefined;

/** Under the last initials. Returns the result's rank from 1, or 0 if it is not among the best. */
export function keepResult(): number {
  const { rulesIndex, modeIndex } = game.options;
  const key = tableKey(rulesIndex, modeIndex);
  const table = bestResults(rulesIndex, modeIndex);
  const value = !game.mode.isRace ? game.score : game.remaining ? 0 : game.now | 0;
  const rank = addResult(
    table,
    game.mode.isRace,
    value,
    min(game.lines, MOST_LINES) | (game.level << 16),
    lastInitials(),
  );
  recordKey = rank && replayKey(key, slotAt(table, rank));
  if (rank) {
    changeSave(key, bytesOfTable(table));
    changeSave(recordKey, undefined);
  }
  dropPausedGame();
  saveNow();
  lastTape = finishedTape();
  return rank;
}

/** With the initials as they now are. It is written with them. */
export function signResult(rank: number): void {
  const { rulesIndex, modeIndex } = game.options;
  const table = bestResults(rulesIndex, modeIndex);
  setInitials(table, rank, lastInitials());
  changeSave(tableKey(rulesIndex, modeIndex), bytesOfTable(table));
}

export function keepReplay(): boolean {
  const entries: Change[] = [{ key: LAST_REPLAY_KEY, value: lastTape }];
  if (recordKey) entries.push({ key: recordKey, value: lastTape, isTwin: true });
  return lastTape !== undefined && writeReplay(entries, recordKey > 0);
}

/** For a game that earns no result. */
export function keepUnrankedReplay(): void {
  recordKey = 0;
  lastTape = finishedTape();
  keepReplay();
}

export function forgetTape(): void {
  lastTape = undefined;
}

/** An erase can drop the replays, but the last one may still be on the tape. */
export function tidySaves(): void {
  if (makeRoomAhead()) keepReplay();
}
