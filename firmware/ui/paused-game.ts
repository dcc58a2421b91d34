// A paused game in the saved bytes. The order is part of the format: see docs/saves.md.
import { MODES, restoreGame, TOP, type Game, type Piece } from '../core';
import { savedFlag, setSavedFlag } from '../drivers/saves';
import { FLOOR, WELL_HEIGHT, WELL_WIDTH } from './layout.baked';
import { optionsFor, saved, saveSoon } from './profile';

const SMALL_AT = 172;
const LARGE_AT = 192;
const STACK_AT = 224;
const END = 272;
/** A stack can stand out of the well by less than a piece. */
const ROWS_ABOVE = 4;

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

/** A game that was saved with another well, or in a mode that this build lacks, is not offered. */
export function hasPausedGame(): boolean {
  return (
    savedFlag > 0 &&
    saved[SMALL_AT] === WELL_WIDTH &&
    saved[SMALL_AT + 1] === WELL_HEIGHT &&
    saved[SMALL_AT + 3] < MODES.length
  );
}

export function keepPausedGame(game: Readonly<Game>): void {
  const { options } = game;
  const bag = packed(game.bag);
  const queue = packed(game.queue);
  // prettier-ignore
  saved.set([
    WELL_WIDTH, WELL_HEIGHT, options.rulesIndex, options.modeIndex, options.startLevel, game.remaining, game.combo,
    +game.backToBack, game.phase, game.heldPiece, +game.holdUsed, game.pose, game.x, game.y, game.lastMove,
    +game.grounded, game.restartsLeft, game.lowestRow, game.bag.length, game.queue.length,
  ], SMALL_AT);
  // prettier-ignore
  new Int32Array(saved.buffer, LARGE_AT).set([
    game.score, game.lines, game.now | 0, game.stepAt | 0, game.lockAt | 0, game.randomState, bag, queue,
  ]);
  new Uint16Array(saved.buffer, STACK_AT).set(game.rows.subarray(TOP - ROWS_ABOVE, FLOOR));
  setSavedFlag(1);
  saveSoon(SMALL_AT, END);
}

export function pausedGame(): Game {
  const small = saved.subarray(SMALL_AT, LARGE_AT);
  const large = new Int32Array(saved.buffer, LARGE_AT);
  const snapshot = {
    remaining: small[5],
    combo: small[6],
    backToBack: small[7] > 0,
    phase: small[8],
    heldPiece: small[9],
    holdUsed: small[10] > 0,
    pose: small[11],
    x: small[12],
    y: small[13],
    lastMove: small[14],
    grounded: small[15] > 0,
    restartsLeft: small[16],
    lowestRow: small[17],
    score: large[0],
    lines: large[1],
    now: large[2],
    stepAt: large[3],
    lockAt: large[4],
    randomState: large[5],
    bag: unpacked(large[6], small[18]),
    queue: unpacked(large[7], small[19]),
    stack: new Uint16Array(saved.buffer, STACK_AT, ROWS_ABOVE + WELL_HEIGHT),
  };
  return restoreGame(snapshot, optionsFor(small[2], small[3], small[4]));
}

export function dropPausedGame(): void {
  if (!hasPausedGame()) return;
  setSavedFlag(0);
  saveSoon(SMALL_AT - 4, SMALL_AT);
}
