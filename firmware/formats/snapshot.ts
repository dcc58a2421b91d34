// A paused game as bytes. The order is part of the format: see docs/formats.md.
import { resetGame, resumeGame, TICKS_PER_MS, TOP, type Game, type Handling, type Options, type Piece } from '../core';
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

function readExactPart(game: Game, bytes: Uint8Array): void {
  const at = bytes.byteOffset + SNAPSHOT_BYTES;
  const held = new Int8Array(bytes.buffer, at, 3);
  const ticks = new Int16Array(bytes.buffer, at + 4, 2);
  const ticksAhead = new Int32Array(bytes.buffer, at + 8, 2);
  game.direction = held[0];
  game.earlierDirection = held[1];
  game.softDropping = held[2] > 0;
  game.stepAt += ticks[0] / TICKS_PER_MS;
  game.lockAt += ticks[1] / TICKS_PER_MS;
  if (game.direction) game.repeatAt = game.now + ticksAhead[0] / TICKS_PER_MS;
  game.dropGuardUntil = game.now + ticksAhead[1] / TICKS_PER_MS;
}

/** For a game, or the head of a replay, which begins with the same five bytes. */
export function optionsIn(bytes: Uint8Array, handling: Handling): Options {
  const [wellWidth, wellHeight, rulesIndex, modeIndex, startLevel] = bytes;
  return { wellWidth, wellHeight, rulesIndex, modeIndex, startLevel, handling };
}

/** For options that are possible. Returns whether the game can be played on. */
export function readGame(game: Game, bytes: Uint8Array, options: Options): boolean {
  const large = new Int32Array(bytes.buffer, bytes.byteOffset + LARGE_AT, 8);
  resetGame(game, options);
  game.remaining = bytes[5];
  game.combo = bytes[6];
  game.backToBack = bytes[7] > 0;
  game.phase = bytes[8];
  game.heldPiece = bytes[9];
  game.holdUsed = bytes[10] > 0;
  game.pose = bytes[11];
  game.x = bytes[12];
  game.y = bytes[13];
  game.lastMove = bytes[14];
  game.grounded = bytes[15] > 0;
  game.restartsLeft = bytes[16];
  game.lowestRow = bytes[17];
  game.score = large[0];
  game.lines = large[1];
  game.now = large[2];
  game.stepAt = large[3];
  game.lockAt = large[4];
  game.randomState = large[5];
  game.bag = unpacked(large[6], bytes[18]);
  game.queue = unpacked(large[7], bytes[19]);
  game.rowsDealt = (large[7] >> 20) & 4095;
  if (bytes.length === EXACT_SNAPSHOT_BYTES) readExactPart(game, bytes);
  const rowCount = ROWS_ABOVE + min(options.wellHeight, MOST_ROWS);
  return resumeGame(game, new Uint16Array(bytes.buffer, bytes.byteOffset + STACK_AT, rowCount), (large[7] >> 12) & 255);
}
