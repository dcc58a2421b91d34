// A paused game as bytes. The order is part of the format: see docs/formats.md.
import { TICKS_PER_MS, TOP, type Game, type Handling, type Options, type Piece, type Snapshot } from '../core';
import { max, min } from '../math';

export const SNAPSHOT_BYTES = 100;
/** With what a replay needs to go on from the midst of play: the buttons that are held, and parts of milliseconds. */
export const EXACT_SNAPSHOT_BYTES = SNAPSHOT_BYTES + 16;
const LARGE_AT = 20;
const STACK_AT = 52;
/** A stack can stand out of the well by less than a piece. */
const ROWS_ABOVE = 4;
const MOST_ROWS = (SNAPSHOT_BYTES - STACK_AT) / 2 - ROWS_ABOVE;

/** Three bits a piece, the first one lowest. */
function packed(pieces: Piece[]): number {
  let bits = 0;
  for (let at = pieces.length; at--;) bits = (bits << 3) | pieces[at];
  return bits;
}

function unpacked(bits: number, count: number): Piece[] {
  const pieces = [];
  for (; count--; bits >>= 3) pieces.push(bits & 7);
  return pieces;
}

export function bytesOfGame(game: Readonly<Game>): Uint8Array {
  const { options } = game;
  const bytes = new Uint8Array(SNAPSHOT_BYTES);
  const bag = packed(game.bag);
  const garbage = game.rowsDealt && (game.rowsDealt << 8) | min(255, game.waitingRows.length);
  const queue = (garbage << 12) | packed(game.queue);
  // prettier-ignore
  bytes.set([
    options.wellWidth, options.wellHeight, options.rulesIndex, options.modeIndex, options.startLevel, game.remaining,
    game.combo, +game.backToBack, game.phase, game.heldPiece, +game.holdUsed, game.pose, game.x, game.y, game.lastMove,
    +game.grounded, game.restartsLeft, game.lowestRow, game.bag.length, game.queue.length,
  ]);
  // prettier-ignore
  new Int32Array(bytes.buffer, LARGE_AT).set([
    game.score, game.lines, game.now | 0, game.stepAt | 0, game.lockAt | 0, game.randomState, bag, queue,
  ]);
  new Uint16Array(bytes.buffer, STACK_AT).set(game.rows.subarray(TOP - ROWS_ABOVE, game.floor));
  return bytes;
}

/** For the moment just after an input, when the game's clock is on a whole millisecond. */
export function exactBytesOfGame(game: Readonly<Game>): Uint8Array {
  const bytes = new Uint8Array(EXACT_SNAPSHOT_BYTES);
  bytes.set(bytesOfGame(game));
  new Int8Array(bytes.buffer, SNAPSHOT_BYTES).set([game.direction, game.earlierDirection, +game.softDropping]);
  new Int16Array(bytes.buffer, SNAPSHOT_BYTES + 4).set([ticksOver(game.stepAt), ticksOver(game.lockAt)]);
  new Int32Array(bytes.buffer, SNAPSHOT_BYTES + 8).set([
    game.direction && (game.repeatAt - game.now) * TICKS_PER_MS,
    max(0, game.dropGuardUntil - game.now) * TICKS_PER_MS,
  ]);
  return bytes;
}

function ticksOver(ms: number): number {
  return (ms % 1) * TICKS_PER_MS;
}

function addExactPart(snapshot: Snapshot, bytes: Uint8Array): void {
  const at = bytes.byteOffset + SNAPSHOT_BYTES;
  const held = new Int8Array(bytes.buffer, at, 3);
  const ticks = new Int16Array(bytes.buffer, at + 4, 2);
  const ticksAhead = new Int32Array(bytes.buffer, at + 8, 2);
  snapshot.stepAt += ticks[0] / TICKS_PER_MS;
  snapshot.lockAt += ticks[1] / TICKS_PER_MS;
  snapshot.motion = {
    direction: held[0],
    earlierDirection: held[1],
    softDropping: held[2] > 0,
    repeatAt: snapshot.now + ticksAhead[0] / TICKS_PER_MS,
    dropGuardUntil: snapshot.now + ticksAhead[1] / TICKS_PER_MS,
  };
}

/** For a game, or the head of a replay, which begins with the same five bytes. */
export function optionsIn(bytes: Uint8Array, handling: Handling): Options {
  return {
    rulesIndex: bytes[2],
    modeIndex: bytes[3],
    startLevel: bytes[4],
    handling,
    wellWidth: bytes[0],
    wellHeight: bytes[1],
  };
}

export function snapshotIn(bytes: Uint8Array): Snapshot {
  const large = new Int32Array(bytes.buffer, bytes.byteOffset + LARGE_AT, 8);
  const snapshot = {
    remaining: bytes[5],
    combo: bytes[6],
    backToBack: bytes[7] > 0,
    phase: bytes[8],
    heldPiece: bytes[9],
    holdUsed: bytes[10] > 0,
    pose: bytes[11],
    x: bytes[12],
    y: bytes[13],
    lastMove: bytes[14],
    grounded: bytes[15] > 0,
    restartsLeft: bytes[16],
    lowestRow: bytes[17],
    score: large[0],
    lines: large[1],
    now: large[2],
    stepAt: large[3],
    lockAt: large[4],
    randomState: large[5],
    bag: unpacked(large[6], bytes[18]),
    queue: unpacked(large[7], bytes[19]),
    rowsWaiting: (large[7] >> 12) & 255,
    rowsDealt: (large[7] >> 20) & 4095,
    stack: new Uint16Array(bytes.buffer, bytes.byteOffset + STACK_AT, ROWS_ABOVE + min(bytes[1], MOST_ROWS)),
  };
  if (bytes.length === EXACT_SNAPSHOT_BYTES) addExactPart(snapshot, bytes);
  return snapshot;
}
