// A replay file of either format. docs/formats.md describes them.
import { checkFileSize, formatJsonFile, parseJsonFile } from '../json-file';
import { checkedPowerOn, type PowerOnReplay } from '../old/replay-1';
import { checkedGame, type GameReplay } from './game';
import { LIMIT_BYTES } from './limits';

const FORMAT = 'brickfall-replay';

export type Replay = PowerOnReplay | GameReplay;

export const checkReplaySize = (bytes: number): void => checkFileSize(bytes, LIMIT_BYTES, 'replay');

export function parseReplay(bytes: Uint8Array): Replay {
  const file = parseJsonFile(bytes, FORMAT, 'replay', 3);
  return file.version === 1 ? checkedPowerOn(file) : checkedGame(file);
}

export function formatReplay(replay: Replay): string {
  const [key, items] = replay.version === 1 ? ['edges', replay.edges] : ['inputs', replay.inputs];
  return formatJsonFile({ format: FORMAT, ...replay, [key]: undefined }, key, items);
}
