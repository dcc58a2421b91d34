// The state of a game. All times are milliseconds of play.
import type { Mode } from './mode-table.baked';
import type { Events, Handling, LastMove, Phase, Piece } from './types';
import type { RuleSet } from './rule-sets';

export interface Options {
  /** These two are indexes into `RULE_SETS` and `MODES`. */
  rulesIndex: number;
  modeIndex: number;
  startLevel: number;
  /** Classic rules ignore this, and use their own timing. */
  handling: Handling;
  wellWidth: number;
  wellHeight: number;
  /** For a replay of version 2, whose game ended at any lock above the well, even one that cleared a line. */
  endsAboveWell?: boolean;
}

/** Where a piece locked. */
export interface Lock {
  /** The piece's top row. */
  y: number;
  /** One bit for each row that the piece completed. Bit 0 is its top row. */
  fullRows: number;
  /** If it completed any: how many, and the four rows from its top as they were before those were removed. */
  count?: number;
  rows?: Uint16Array;
}

/** The part of a game's state that has to be saved, as it cannot be derived from the options and the well. */
export interface Progress {
  now: number;
  phase: Phase;
  /** When the piece next falls or locks, or the next one enters. */
  stepAt: number;

  /** A pose is a piece together with its rotation. shapes.baked.ts numbers them. */
  pose: number;
  /** The top left corner of the piece's cells. */
  x: number;
  y: number;
  lastMove: LastMove;

  /** Whether the lock delay runs. */
  grounded: boolean;
  lockAt: number;
  restartsLeft: number;
  lowestRow: number;

  randomState: number;
  bag: Piece[];
  /** At least the next three pieces. */
  queue: Piece[];
  heldPiece: Piece;
  holdUsed: boolean;

  score: number;
  lines: number;
  /** How many lines, or rows of garbage, are still to be cleared to reach the mode's goal. */
  remaining: number;
  /** How many pieces in a row have cleared a line. */
  combo: number;
  /** Whether the last clear was four lines or a T-spin. */
  backToBack: boolean;
  /** How many rows of garbage the mode itself has queued so far. */
  modeRowsQueued: number;
}

export interface Game extends Progress {
  options: Options;
  rules: RuleSet;
  mode: Mode;
  handling: Handling;
  level: number;
  /** The number of lines at which the level next rises. */
  nextLevelAt: number;
  /** What `remaining` began at. */
  goal: number;
  endAt: number;

  /** The well: one integer a row, walls included, from above its top to below its floor. */
  rows: Uint16Array;
  /** The highest filled row of each column; 0 for the walls. */
  columnTops: Uint8Array;
  /** The highest row with a cell in it, or `floor`. */
  stackTop: number;
  floor: number;
  columns: number;

  shape: number;
  /** What `y` will be when the piece has landed. */
  landingY: number;

  /** `gravityMs` is the time to fall one row without a soft drop. `rowMs` is the time that it takes right now. */
  gravityMs: number;
  rowMs: number;
  softDropping: boolean;

  /** -1 for left, 1 for right, 0 for neither. Of two held directions the later wins, and the earlier waits its turn. */
  direction: number;
  earlierDirection: number;
  /** When the held direction next shifts the piece. */
  repeatAt: number;

  isMatch: boolean;
  /** The rows of garbage that are to rise, the earliest first. */
  waitingRows: number[];
  holeState: number;
  /** The rows of garbage sent to the other player since the game began. */
  rowsSent: number;

  /** How many pieces have locked, and how many lines went four at a time. Both are NaN if the game's beginning is unknown. */
  pieces: number;
  linesInFours: number;

  lastLock: Lock;
  dropGuardUntil: number;
  /** The events that the last call of `apply` caused. */
  events: Events;
}
