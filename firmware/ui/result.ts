// Saves what is left of a game that has ended: first its result, and then its replay.
import { isOver } from '../core';
import type { Change } from '../drivers/log';
import { changeSave, makeRoomAhead, writeReplay } from '../drivers/saves';
import { LAST_REPLAY_KEY, replayKey, tableKey } from '../formats/keys';
import { addResult, bytesOfTable, slotAt } from '../formats/results';
import { game } from '../inputs/live-game';
import { finishedTape } from '../inputs/recording';
import { min } from '../math';
import { dropPausedGame } from './paused-game';
import { bestResults, saveNow } from './profile';

const MOST_LINES = 0xffff;
/** No screen asks for them yet. */
const NO_INITIALS = 0;

/** Where the last game's replay belongs, if that game is among the best. */
let recordKey = 0;

/** Returns the result's rank from 1, or 0 if it is not among the best. */
export function keepResult(value: number): number {
  const { rulesIndex, modeIndex } = game.options;
  const key = tableKey(rulesIndex, modeIndex);
  const table = bestResults(rulesIndex, modeIndex);
  const rank = addResult(table, game.mode.isRace, value, min(game.lines, MOST_LINES) | (game.level << 16), NO_INITIALS);
  recordKey = rank && replayKey(key, slotAt(table, rank));
  if (rank) {
    changeSave(key, bytesOfTable(table));
    changeSave(recordKey, undefined);
  }
  dropPausedGame();
  saveNow();
  return rank;
}

export function keepReplay(): boolean {
  const value = finishedTape();
  const entries: Change[] = [{ key: LAST_REPLAY_KEY, value }];
  if (recordKey) entries.push({ key: recordKey, value, isTwin: true });
  return value !== undefined && writeReplay(entries, recordKey > 0);
}

/** An erase can drop the replays, but the last one is still on the tape. */
export function tidySaves(): void {
  if (makeRoomAhead() && isOver(game)) keepReplay();
}
