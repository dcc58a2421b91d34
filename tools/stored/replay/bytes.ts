// Converts between a replay as JSON and the bytes in which the handheld stores it.
import { fieldOfChange, Input, INPUT_BITS, INPUT_MASK, valueOfChange, type Game } from '../../../firmware/core';
import { CHECKPOINT_HEADER_BYTES, CheckpointByte, replayHeadAt } from '../../../firmware/formats/checkpoint';
import { SNAPSHOT_BYTES, SHORT_SNAPSHOT_BYTES } from '../../../firmware/formats/snapshot';
import {
  gapOf,
  HEAD_BYTES,
  headOf,
  replayHeadWords,
  LONGEST_GAP_MS,
  readerOf,
  startFromHead,
  SNAPSHOT_AT,
  ReplayWord,
} from '../../../firmware/formats/replay';
import { base64Of, bytesOfBase64 } from '../bytes';
import {
  CHANGE_NAMES,
  coreInput,
  coreOptions,
  GARBAGE_NAME,
  INPUT_NAMES,
  MODE_WORDS,
  RULES_NAMES,
  startMsOf,
  type GameReplay,
} from './game';

/** Nothing is checked here. Pass a replay that comes from outside through `checkedGame`. */
export function replayOf(head: Uint8Array, entries: Iterable<number>, result: GameReplay['result']): GameReplay {
  const [wellWidth, wellHeight, rulesIndex, modeIndex, level, repeatDelayMs, repeatMs, softDropFactor] = head;
  const [rules, mode] = [RULES_NAMES[rulesIndex], MODE_WORDS[modeIndex]];
  const options = { rules, mode, level, wellWidth, wellHeight, repeatDelayMs, repeatMs, softDropFactor };
  const exact = head.subarray(SNAPSHOT_AT, SNAPSHOT_AT + SNAPSHOT_BYTES);
  const version = replayHeadWords(head)[ReplayWord.HeadBytes] < HEAD_BYTES ? 2 : 3;
  const start = head[SNAPSHOT_AT]
    ? {
        snapshot: base64Of(
          exact.subarray(SHORT_SNAPSHOT_BYTES).some(Boolean) ? exact : exact.subarray(0, SHORT_SNAPSHOT_BYTES),
        ),
      }
    : { seed: replayHeadWords(head)[ReplayWord.Seed] >>> 0 };

  const inputs: GameReplay['inputs'] = [];
  let ms = startMsOf(start);
  for (const entry of entries) {
    const kind = entry & INPUT_MASK;
    ms += gapOf(entry);
    if (kind === Input.Change) inputs.push([ms, CHANGE_NAMES[fieldOfChange(entry)], valueOfChange(entry)]);
    else if (kind === Input.Garbage) inputs.push([ms, GARBAGE_NAME, entry >> INPUT_BITS]);
    else if (kind !== Input.None) inputs.push([ms, INPUT_NAMES[kind - 1]]);
  }
  return { version, ...start, options, result, inputs };
}

export function decodeReplay(replayBytes: Uint8Array): GameReplay {
  const head = headOf(readerOf(replayBytes));
  if (!head) throw new Error('it is cut short');
  const [ms, score, lines, level] = replayHeadWords(head).subarray(ReplayWord.Ms);
  return replayOf(head, new Uint16Array(replayBytes.slice(head.length).buffer), { ms, score, lines, level });
}

/** The replay of a paused game so far, which is only its position if no more is stored. Undefined if it is invalid. */
export function replayOfPausedGame(paused: Uint8Array): Uint8Array | undefined {
  const header = new Uint8Array(CHECKPOINT_HEADER_BYTES);
  header.set(paused.subarray(0, CHECKPOINT_HEADER_BYTES));
  const position = replayHeadAt(header);
  const game = {} as Game;
  if (!startFromHead(game, position)) return undefined;
  const isWhole = header[CheckpointByte.IsReplayWhole] && paused.length >= CHECKPOINT_HEADER_BYTES + HEAD_BYTES;
  const replayBytes = isWhole ? paused.slice(CHECKPOINT_HEADER_BYTES) : position;
  replayHeadWords(replayBytes).set([game.now, game.score, game.lines, game.level], ReplayWord.Ms);
  return replayBytes;
}

export function encodeReplay(replay: GameReplay): Uint8Array {
  const entries = [];
  let lastMs = startMsOf(replay);
  for (const step of replay.inputs) {
    const [ms, input] = [step[0], coreInput(step)];
    for (; ms - lastMs > LONGEST_GAP_MS; lastMs += LONGEST_GAP_MS) {
      entries.push((LONGEST_GAP_MS << INPUT_BITS) | Input.None);
    }
    const gap = (ms - lastMs) << INPUT_BITS;
    entries.push(...((input & INPUT_MASK) >= Input.Garbage ? [gap | Input.None, input] : [gap | input]));
    lastMs = ms;
  }

  const headBytes = replay.version === 2 ? SNAPSHOT_AT + SHORT_SNAPSHOT_BYTES : HEAD_BYTES;
  const replayBytes = new Uint8Array(headBytes + 2 * entries.length);
  const { wellWidth, wellHeight, rulesIndex, modeIndex, startLevel, handling } = coreOptions(replay);
  const { repeatDelayMs, repeatMs, softDropFactor } = handling;
  const { ms, score, lines, level } = replay.result;
  replayBytes.set([wellWidth, wellHeight, rulesIndex, modeIndex, startLevel, repeatDelayMs, repeatMs, softDropFactor]);
  replayHeadWords(replayBytes).set([headBytes, replay.seed ?? 0, ms, score, lines, level], ReplayWord.HeadBytes);
  replayBytes.set(bytesOfBase64(replay.snapshot ?? ''), SNAPSHOT_AT);
  new Uint16Array(replayBytes.buffer, headBytes).set(entries);
  return replayBytes;
}
