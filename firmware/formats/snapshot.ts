// A snapshot is the state of a game as bytes. Its layout is part of the stored format: see docs/formats.md.
import { resetGame, resumeGame, TICKS_PER_MS, TOP, type Game, type Handling, type Options, type Piece } from '../core';
import { max, min } from '../math';

/** The snapshot begins with these bytes. The first five are the game's options, with which a replay begins too. */
export const enum SnapshotByte {
  WellWidth,
  WellHeight,
  Rules,
  Mode,
  StartLevel,
  Remaining,
  Combo,
  BackToBack,
  Phase,
  HeldPiece,
  HoldUsed,
  Pose,
  X,
  Y,
  LastMove,
  Grounded,
  RestartsLeft,
  LowestRow,
  BagLength,
  QueueLength,
  /** After the words and the rows come the buttons that are held. A direction of -1 is stored as 255. */
  Direction = 100,
  EarlierDirection,
  SoftDropping,
}

/** These are counted in 32-bit words from the start of the snapshot. */
export const enum SnapshotWord {
  Score = 5,
  Lines,
  Now,
  StepAt,
  LockAt,
  RandomState,
  Bag,
  /** The queue is in bits 0 to 11, the number of waiting rows in bits 12 to 19, and the rows dealt above those. */
  Queue,
  /** The stack begins here, with 16 bits for each row. */
  Rows,
  /** The fractions of a millisecond that `StepAt` (low half) and `LockAt` (high half) leave out, in ticks. */
  Fractions = 26,
  /** These two are ticks from now. */
  UntilRepeat,
  UntilDropAllowed,
  Count,
}

export const OPTION_BYTES = SnapshotByte.Remaining;
export const SNAPSHOT_BYTES = 4 * SnapshotWord.Count;
/** Older snapshots end before the held buttons, and so have no fractions of milliseconds either. */
export const SHORT_SNAPSHOT_BYTES = SnapshotByte.Direction;
/** A stack can stand out of the well by less than a piece. */
const ROWS_ABOVE = 4;
const MOST_ROWS = 20;

/** Packs three bits for each piece, with the first piece in the lowest bits. */
function packPieces(pieces: Piece[]): number {
  let bits = 0;
  for (let at = pieces.length; at--;) bits = (bits << 3) | pieces[at];
  return bits;
}

function unpackPieces(bits: number, count: number): Piece[] {
  const pieces = [];
  for (; count--; bits >>= 3) pieces.push(bits & 7);
  return pieces;
}

/** Fills the start of a new array. Call it just after an input, when the game's clock is on a whole millisecond. */
export function writeSnapshot(bytes: Uint8Array, game: Readonly<Game>): void {
  const { options } = game;
  const words = new Int32Array(bytes.buffer);
  const garbage = game.modeRowsQueued && (game.modeRowsQueued << 8) | min(255, game.waitingRows.length);
  bytes[SnapshotByte.WellWidth] = options.wellWidth;
  bytes[SnapshotByte.WellHeight] = options.wellHeight;
  bytes[SnapshotByte.Rules] = options.rulesIndex;
  bytes[SnapshotByte.Mode] = options.modeIndex;
  bytes[SnapshotByte.StartLevel] = options.startLevel;
  bytes[SnapshotByte.Remaining] = game.remaining;
  bytes[SnapshotByte.Combo] = game.combo;
  bytes[SnapshotByte.BackToBack] = +game.backToBack;
  bytes[SnapshotByte.Phase] = game.phase;
  bytes[SnapshotByte.HeldPiece] = game.heldPiece;
  bytes[SnapshotByte.HoldUsed] = +game.holdUsed;
  bytes[SnapshotByte.Pose] = game.pose;
  bytes[SnapshotByte.X] = game.x;
  bytes[SnapshotByte.Y] = game.y;
  bytes[SnapshotByte.LastMove] = game.lastMove;
  bytes[SnapshotByte.Grounded] = +game.grounded;
  bytes[SnapshotByte.RestartsLeft] = game.restartsLeft;
  bytes[SnapshotByte.LowestRow] = game.lowestRow;
  bytes[SnapshotByte.BagLength] = game.bag.length;
  bytes[SnapshotByte.QueueLength] = game.queue.length;
  bytes[SnapshotByte.Direction] = game.direction;
  bytes[SnapshotByte.EarlierDirection] = game.earlierDirection;
  bytes[SnapshotByte.SoftDropping] = +game.softDropping;
  words[SnapshotWord.Score] = game.score;
  words[SnapshotWord.Lines] = game.lines;
  words[SnapshotWord.Now] = game.now | 0;
  words[SnapshotWord.StepAt] = game.stepAt | 0;
  words[SnapshotWord.LockAt] = game.lockAt | 0;
  words[SnapshotWord.RandomState] = game.randomState;
  words[SnapshotWord.Bag] = packPieces(game.bag);
  words[SnapshotWord.Queue] = (garbage << 12) | packPieces(game.queue);
  words[SnapshotWord.Fractions] = ((game.stepAt % 1) * TICKS_PER_MS) | (((game.lockAt % 1) * TICKS_PER_MS) << 16);
  words[SnapshotWord.UntilRepeat] = game.direction && (game.repeatAt - game.now) * TICKS_PER_MS;
  words[SnapshotWord.UntilDropAllowed] = max(0, game.dropGuardUntil - game.now) * TICKS_PER_MS;
  new Uint16Array(bytes.buffer, 4 * SnapshotWord.Rows).set(game.rows.subarray(TOP - ROWS_ABOVE, game.floor));
}

/** Reads the options from the start of a snapshot or of a replay. */
export function optionsIn(bytes: Uint8Array, handling: Handling): Options {
  return {
    wellWidth: bytes[SnapshotByte.WellWidth],
    wellHeight: bytes[SnapshotByte.WellHeight],
    rulesIndex: bytes[SnapshotByte.Rules],
    modeIndex: bytes[SnapshotByte.Mode],
    startLevel: bytes[SnapshotByte.StartLevel],
    handling,
  };
}

/** The options must be valid. Returns whether the snapshot is one of a game that can be played on. */
export function readSnapshot(game: Game, snapshot: Uint8Array, options: Options): boolean {
  const bytes = new Uint8Array(SNAPSHOT_BYTES);
  const signed = new Int8Array(bytes.buffer);
  const words = new Int32Array(bytes.buffer);
  bytes.set(snapshot);
  resetGame(game, options);
  game.remaining = bytes[SnapshotByte.Remaining];
  game.combo = bytes[SnapshotByte.Combo];
  game.backToBack = bytes[SnapshotByte.BackToBack] > 0;
  game.phase = bytes[SnapshotByte.Phase];
  game.heldPiece = bytes[SnapshotByte.HeldPiece];
  game.holdUsed = bytes[SnapshotByte.HoldUsed] > 0;
  game.pose = bytes[SnapshotByte.Pose];
  game.x = bytes[SnapshotByte.X];
  game.y = bytes[SnapshotByte.Y];
  game.lastMove = bytes[SnapshotByte.LastMove];
  game.grounded = bytes[SnapshotByte.Grounded] > 0;
  game.restartsLeft = bytes[SnapshotByte.RestartsLeft];
  game.lowestRow = bytes[SnapshotByte.LowestRow];
  game.direction = signed[SnapshotByte.Direction];
  game.earlierDirection = signed[SnapshotByte.EarlierDirection];
  game.softDropping = bytes[SnapshotByte.SoftDropping] > 0;
  game.score = words[SnapshotWord.Score];
  game.lines = words[SnapshotWord.Lines];
  game.now = words[SnapshotWord.Now];
  game.stepAt = words[SnapshotWord.StepAt] + (words[SnapshotWord.Fractions] & 0xffff) / TICKS_PER_MS;
  game.lockAt = words[SnapshotWord.LockAt] + (words[SnapshotWord.Fractions] >> 16) / TICKS_PER_MS;
  game.randomState = words[SnapshotWord.RandomState];
  game.bag = unpackPieces(words[SnapshotWord.Bag], bytes[SnapshotByte.BagLength]);
  game.queue = unpackPieces(words[SnapshotWord.Queue], bytes[SnapshotByte.QueueLength]);
  game.modeRowsQueued = (words[SnapshotWord.Queue] >> 20) & 4095;
  game.dropGuardUntil = game.now + words[SnapshotWord.UntilDropAllowed] / TICKS_PER_MS;
  if (game.direction) game.repeatAt = game.now + words[SnapshotWord.UntilRepeat] / TICKS_PER_MS;
  const stack = new Uint16Array(bytes.buffer, 4 * SnapshotWord.Rows, ROWS_ABOVE + min(options.wellHeight, MOST_ROWS));
  return resumeGame(game, stack, (words[SnapshotWord.Queue] >> 12) & 255);
}
