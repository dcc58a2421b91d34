// What a game is. All times are milliseconds of play.
import type { Mode } from './mode-table.baked';
import type { Events, Handling, LastMove, Phase, Piece } from './names';
import type { RuleSet } from './rule-sets';

export interface Options {
  /** Places in `RULE_SETS` and `MODES`. */
  rulesIndex: number;
  modeIndex: number;
  startLevel: number;
  /** Classic has its own. */
  handling: Handling;
  wellWidth: number;
  wellHeight: number;
  /** For a replay of version 2, whose game ended at any lock above the well, even one that cleared a line. */
  endsAboveWell?: boolean;
}

/** Where a piece locked. */
export interface Lock {
  /** Its top row. */
  y: number;
  /** The rows that it filled, a bit each from its top row. */
  fullRows: number;
}

/** What a game cannot work out from its options and its well. */
export interface Progress {
  now: number;
  phase: Phase;
  /** When the piece next falls or locks, or the next one enters. */
  stepAt: number;

  /** The piece and its turn: see shapes.baked.ts. */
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
  /** The lines or rows of garbage between the player and the mode's goal. */
  remaining: number;
  /** Clears in a row. */
  combo: number;
  /** Whether the last clear was four lines or a T-spin. */
  backToBack: boolean;
  /** Of the mode's own garbage. */
  rowsDealt: number;
}

export interface Game extends Progress {
  options: Options;
  rules: RuleSet;
  mode: Mode;
  handling: Handling;
  level: number;
  /** In lines. */
  nextLevelAt: number;
  /** What `remaining` began at. */
  goal: number;
  endAt: number;

  /** The well: one integer a row, walls included, from above its top to below its floor. */
  rows: Uint16Array;
  /** The highest filled row of each column; 0 for the walls. */
  skyline: Uint8Array;
  /** The highest row with a cell in it, or `floor`. */
  stackTop: number;
  floor: number;
  columns: number;

  shape: number;
  /** What `y` will be when the piece has landed. */
  restY: number;

  /** The time that a row takes by gravity alone, and as things stand. */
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
  /** To the other player, since the game began. */
  rowsSent: number;

  lastLock: Lock;
  dropGuardUntil: number;
  /** What the last `apply` brought about. */
  events: Events;
}
