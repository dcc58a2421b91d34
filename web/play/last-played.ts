// Which of the saves' games was played last. The saves themselves do not say, so the page notes it.
import { isPausedKey, LAST_REPLAY_KEY, MATCH_KEY } from '../../firmware/formats/keys';
import type { SaveKeeper } from '../../sim/save-keeper';
import { decodeReplay, replayOfPausedGame } from '../../tools/stored/replay/bytes';
import { checkedGame, type GameReplay } from '../../tools/stored/replay/game';
import type { Saves } from '../../tools/stored/saves/bank';
import { recall, remember } from './save-store';

const NOTE = 'last-played';

/** Call it before `keeper` is given the new saves. */
export function noteLastPlayed(keeper: SaveKeeper, saves: Saves): void {
  // If a game has ended and another has begun in between, the unfinished one is the later.
  const keys = [...[...saves.keys()].filter(isPausedKey), LAST_REPLAY_KEY, MATCH_KEY];
  const changed = keys.find((key) => saves.has(key) && saves.get(key)!.join() !== keeper.entry(key)?.join());
  if (changed) remember(NOTE, `${changed}`);
}

/** `pausedKey` is that of the display in use. Its game comes first if nothing has been noted. */
export function lastPlayed(keeper: SaveKeeper, pausedKey: number): GameReplay | undefined {
  for (const key of [Number(recall(NOTE)), pausedKey, LAST_REPLAY_KEY]) {
    const entry = keeper.entry(key);
    const replayBytes = entry && (key === LAST_REPLAY_KEY ? entry : replayOfPausedGame(entry));
    if (replayBytes) return checkedGame(decodeReplay(replayBytes));
  }
}
