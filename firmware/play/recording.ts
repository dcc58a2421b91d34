// Records the game that is being played. RAM holds only the inputs since the last checkpoint, and each checkpoint moves
// them to flash.
//
// Flash can run out in two ways. If the replay has outgrown its budget, its beginning is dropped. If other replays that
// must be kept have filled the bank, checkpoints store only the position, and the inputs wait in RAM: the game may yet
// become a first place, which is allowed to push the others out. When RAM is full as well, the beginning is dropped.
import { Input, INPUT_BITS, type Game } from '../core';
import {
  CHECKPOINT_HEADER_BYTES,
  CheckpointByte,
  CheckpointWord,
  newCheckpointHeader,
  replayHeadAt,
} from '../formats/checkpoint';
import { HEAD_BYTES, replayHeadWords, LONGEST_GAP_MS, ReplayWord } from '../formats/replay';
import { wordsOf } from '../formats/words';
import { ceil, max, min } from '../math';
import { endOfReplay, LONGEST_CHAIN } from '../saves/checkpoints';
import { lengthOfValue, ROOM_FOR_SAVE_BYTES } from '../saves/compact';
import { appendValue, appendWords, commit, findEntry, peek, type Extent, type Value } from '../saves/log';
import { PAUSED_KEY } from '../saves/paused-game';
import { changeSave, compactSaves, roomLeft, type Saves } from '../saves/saves';

/** With what the fullest bank still has room for, this makes 3,072 inputs. */
const MOST_INPUTS = 1344;
const FEWEST_INPUTS = 128;
/** The buffer has this many entries more, for the waits and releases that are recorded without an edge. */
const SPARE_ENTRIES = 64;
/** If compaction leaves less room than this, the next would come so soon that the bank counts as full. */
const WORTHWHILE_ROOM_BYTES = 1024;
/** When the beginning of a replay is dropped, about this much of it is kept. */
const KEPT_BYTES = 3072;
/** The buffer has room in front of the inputs, so that a checkpoint can be put together in it and written in one go. */
const INPUTS_AT = CHECKPOINT_HEADER_BYTES + HEAD_BYTES;

export interface Recording {
  game: Readonly<Game>;
  saves: Saves;
  /** The key of its checkpoints, or 0 when nothing is being recorded. */
  key: number;
  head: Uint8Array;
  buffer: Uint8Array;
  /** The inputs since the last checkpoint that stored any. This is a view of the buffer. */
  inputs: Uint16Array;
  inputCount: number;
  capacity: number;
  /** How many bytes of inputs are in flash. */
  storedBytes: number;
  /** At most this many checkpoints hold those bytes. */
  chainLength: number;
  /** The game's time at the last input. */
  recordedMs: number;
  isBankFull: boolean;
  /** The header of the checkpoint at which the replay will begin, if its beginning has to be dropped. */
  laterStart?: Uint8Array;
}

/** It cannot record until `prepareRecording` has been called. */
export function newRecording(game: Readonly<Game>): Recording {
  return { game, key: 0 } as Recording;
}

export function prepareRecording(recording: Recording, saves: Saves, freeBytes: number): void {
  recording.saves = saves;
  recording.capacity = max(FEWEST_INPUTS, min(MOST_INPUTS, (freeBytes >> 1) - SPARE_ENTRIES));
  recording.buffer = new Uint8Array(INPUTS_AT + 2 * (recording.capacity + SPARE_ENTRIES));
  recording.inputs = new Uint16Array(recording.buffer.buffer, INPUTS_AT);
}

/** Call it once the game has been set up from this head. */
export function startRecording(recording: Recording, key: number, head: Uint8Array): void {
  recording.key = key;
  recording.head = head;
  recording.inputCount = recording.storedBytes = recording.chainLength = 0;
  recording.recordedMs = recording.game.now;
  recording.isBankFull = false;
  recording.laterStart = undefined;
}

/** Call it once the paused game has been loaded from this checkpoint. If its replay is lost, a new one begins here. */
export function resumeRecording(recording: Recording, header: Uint8Array): void {
  // If the handheld has not been switched off since the pause, the recording is still as it was.
  if (recording.key === PAUSED_KEY) return;
  const { log } = recording.saves;
  const inputBytes = wordsOf(header)[CheckpointWord.InputBytes];
  const isWhole = header[CheckpointByte.IsReplayWhole] && inputBytes > 0;
  const stored = isWhole && endOfReplay(log, findEntry(log, PAUSED_KEY), HEAD_BYTES + inputBytes);
  const head = stored ? new Uint8Array(peek(log, stored.extents[0], HEAD_BYTES)) : replayHeadAt(header);
  startRecording(recording, PAUSED_KEY, head);
  if (!stored) return;
  recording.storedBytes = inputBytes;
  recording.chainLength = stored.extents.length;
  recording.laterStart = header;
}

/** Records the input that has just been applied. A game that ended before it can have stopped between two milliseconds. */
export function recordInput(recording: Recording, input: Input): void {
  let gap = ceil(recording.game.now) - recording.recordedMs;
  recording.recordedMs += gap;
  for (; gap > LONGEST_GAP_MS; gap -= LONGEST_GAP_MS)
    recording.inputs[recording.inputCount++] = LONGEST_GAP_MS << INPUT_BITS;
  recording.inputs[recording.inputCount++] = (gap << INPUT_BITS) | input;
}

/** Brings the recording up to the game's time, and to a whole number of words. */
function catchUp(recording: Recording): void {
  if (!recording.inputCount || recording.recordedMs < recording.game.now) recordInput(recording, Input.None);
  if (recording.inputCount & 1) recording.inputs[recording.inputCount++] = Input.None;
}

function isOverBudget(recording: Recording): boolean {
  return HEAD_BYTES + recording.storedBytes + 2 * recording.inputCount > recording.saves.replayBudget;
}

/** The extent of the last checkpoint that was written for this recording, or 0. */
export function lastCheckpoint(recording: Recording): Extent {
  return recording.storedBytes && findEntry(recording.saves.log, recording.key);
}

/** Gathers the replay from flash and RAM, from its beginning or from a later checkpoint. Returns undefined if it is lost. */
function gatherReplay(recording: Recording, last: Extent, start?: Uint8Array): Value | undefined {
  const head = start ? replayHeadAt(start) : recording.head;
  const length = recording.storedBytes - (start ? wordsOf(start)[CheckpointWord.InputBytes] : 0);
  const inputs = recording.buffer.subarray(INPUTS_AT, INPUTS_AT + 2 * recording.inputCount);
  if (!length) return [head, inputs];
  const stored = endOfReplay(recording.saves.log, last, length);
  return stored && [head, stored, inputs];
}

/** `addedBytes` are those of the inputs that the checkpoint stores. Without any it is only a position. */
function makeHeader(recording: Recording, previous: Extent, addedBytes: number): Uint8Array {
  const { game } = recording;
  const header = newCheckpointHeader(game);
  header[CheckpointByte.IsReplayWhole] = addedBytes && 1;
  const words = [previous, recording.storedBytes + addedBytes, game.pieces + 1 || 0, game.linesInFours || 0];
  wordsOf(header).set(words, CheckpointWord.Previous);
  return header;
}

/** Call it when the checkpoint with this header has taken all the inputs that were in RAM. */
function emptyBuffer(recording: Recording, header: Uint8Array): void {
  recording.storedBytes += 2 * recording.inputCount;
  recording.inputCount = 0;
  if (recording.storedBytes + KEPT_BYTES < recording.saves.replayBudget) recording.laterStart = header;
}

/** Writes a checkpoint. Returns false if there is no room: `makeRoomAndSave` must then write it. */
export function saveCheckpoint(recording: Recording): boolean {
  const { saves, buffer } = recording;
  catchUp(recording);
  const inputBytes = recording.isBankFull ? 0 : 2 * recording.inputCount;
  // The first checkpoint that stores inputs has the replay's head in front of them.
  const start = inputBytes && !recording.storedBytes ? 0 : HEAD_BYTES;
  const length = INPUTS_AT - start + inputBytes;
  const isTooLong = inputBytes ? isOverBudget(recording) : recording.inputCount >= recording.capacity;
  if (isTooLong || recording.chainLength >= LONGEST_CHAIN || length + ROOM_FOR_SAVE_BYTES > roomLeft(saves))
    return false;

  const header = makeHeader(recording, lastCheckpoint(recording), inputBytes);
  if (!start) buffer.set(recording.head, CHECKPOINT_HEADER_BYTES);
  buffer.set(header, start);
  if (saves.error) {
    // Nothing can be written, but the position is kept in RAM so that the menu can be visited.
    changeSave(saves, recording.key, [header]);
  } else {
    // The checksum takes the word after the checkpoint, which is spare only if the inputs go along.
    const extent = inputBytes
      ? appendWords(saves.log, new Int32Array(buffer.buffer, start, length / 4 + 1))
      : appendValue(saves.log, [header]);
    if (!commit(saves.log, [recording.key, extent])) return false;
    recording.chainLength++;
  }
  if (inputBytes) emptyBuffer(recording, header);
  return true;
}

/** Makes the replay begin at `laterStart`, or here if that fails. The next compaction writes it as one checkpoint. */
function dropBeginning(recording: Recording): void {
  let replay = gatherReplay(recording, lastCheckpoint(recording), recording.laterStart);
  if (!replay) {
    startRecording(recording, recording.key, replayHeadAt(newCheckpointHeader(recording.game)));
    catchUp(recording);
    replay = gatherReplay(recording, 0)!;
  }
  recording.head = replay[0] as Uint8Array;
  recording.storedBytes = lengthOfValue(replay) - HEAD_BYTES - 2 * recording.inputCount;
  const header = makeHeader(recording, 0, 2 * recording.inputCount);
  changeSave(recording.saves, recording.key, ([header] as Value).concat(replay));
  emptyBuffer(recording, header);
}

/** Compacts the saves and writes a checkpoint. This takes a second, so the game's clock must be stopped. */
export function makeRoomAndSave(recording: Recording): void {
  const { saves } = recording;
  // Once is enough, unless that shows the bank to be full when RAM is full too.
  do {
    const hasNoSpace = recording.isBankFull && recording.inputCount >= recording.capacity;
    if (hasNoSpace || isOverBudget(recording)) dropBeginning(recording);
    compactSaves(saves);
    recording.chainLength = 1;
    recording.isBankFull = roomLeft(saves) < WORTHWHILE_ROOM_BYTES + 2 * recording.inputCount;
  } while (!saveCheckpoint(recording) && recording.inputCount >= recording.capacity);
}

/** A Versus round cannot stop for compaction, and a snapshot cannot hold it. So if RAM fills up too, it has no replay. */
export function saveMatchInputs(recording: Recording): void {
  if (recording.key && !saveCheckpoint(recording) && recording.inputCount >= recording.capacity) recording.key = 0;
  if (!recording.key) recording.inputCount = 0;
}

/** Returns the replay of the game that has ended, whose last checkpoint was `last`. Write it before the next game begins. */
export function finishRecording(recording: Recording, last: Extent): Value | undefined {
  const { game, key } = recording;
  recording.key = 0;
  catchUp(recording);
  let replay = key && !isOverBudget(recording) ? gatherReplay(recording, last) : undefined;
  if (!replay && key === PAUSED_KEY) replay = gatherReplay(recording, last, recording.laterStart);
  if (replay)
    replayHeadWords(replay[0] as Uint8Array).set([ceil(game.now), game.score, game.lines, game.level], ReplayWord.Ms);
  return replay;
}
