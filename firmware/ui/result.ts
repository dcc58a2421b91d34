// Saves what is left of a game that has ended: first its result, and then its replay.
import { LAST_REPLAY_KEY, RECORD_ORDER_KEY, replayKey, tableKey } from '../formats/keys';
import { addResult, setInitials, slotAt } from '../formats/results';
import { bytesOf } from '../formats/words';
import { game } from '../inputs/live-game';
import { finishedTape } from '../inputs/recording';
import { min } from '../math';
import { withLatestRecord } from '../saves/replay-order';
import { changeSave, moveSaves, readSave, roomLeft } from '../saves/saves';
import { dropPausedGame } from './paused-game';
import { bestResults, lastInitials, saveNow, saves } from './profile';

const MOST_LINES = 0xffff;
/** Enough for the checkpoints of a long game, and for its result. */
const ROOM_FOR_GAME_BYTES = 3072;

/** Where the last game's replay belongs, if that game is among the best. */
let recordKey = 0;

/** Under the last initials. Returns the result's rank from 1, or 0 if it is not among the best. */
export function keepResult(): number {
  const { rulesIndex, modeIndex } = game.options;
  const key = tableKey(rulesIndex, modeIndex);
  const table = bestResults(rulesIndex, modeIndex);
  const value = !game.mode.isRace ? game.score : game.remaining ? 0 : game.now | 0;
  const progress = min(game.lines, MOST_LINES) | (game.level << 16);
  const rank = addResult(table, game.mode.isRace, value, progress, lastInitials());
  recordKey = rank && replayKey(key, slotAt(table, rank));
  if (rank) {
    changeSave(saves, key, bytesOf(table));
    changeSave(saves, recordKey, undefined);
  }
  dropPausedGame();
  saveNow();
  if (rank === 1) changeSave(saves, RECORD_ORDER_KEY, withLatestRecord(readSave(saves, RECORD_ORDER_KEY), key));
  return rank;
}

/** With the initials as they now are. It is written with them. */
export function signResult(rank: number): void {
  const { rulesIndex, modeIndex } = game.options;
  const table = bestResults(rulesIndex, modeIndex);
  setInitials(table, rank, lastInitials());
  changeSave(saves, tableKey(rulesIndex, modeIndex), bytesOf(table));
}

export function keepReplay(): void {
  changeSave(saves, LAST_REPLAY_KEY, finishedTape(), recordKey);
  saveNow();
}

/** For a game that earns no result. */
export function keepUnrankedReplay(): void {
  recordKey = 0;
  keepReplay();
}

/** For a moment when nobody waits. */
export function makeRoomAhead(): void {
  if (roomLeft(saves) < ROOM_FOR_GAME_BYTES) moveSaves(saves);
}
