export const enum Piece {
  Z,
  S,
  L,
  J,
  T,
  I,
  O,
  None,
}

/**
 * Everything that can be done to a game. An input takes four bits, and the last two kinds have their value in the bits
 * above.
 */
export enum Input {
  /** Only lets time pass. */
  None,
  PressLeft,
  PressRight,
  PressDown,
  Drop,
  TurnClockwise,
  TurnBack,
  Hold,
  ReleaseLeft,
  ReleaseRight,
  ReleaseDown,
  ReleaseAll,
  /** Starts auto-repeat at once, for a direction that was already held during the countdown. */
  Charge,
  GiveUp,
  /** Made by `garbageInput`. */
  Garbage,
  /** Made by `handlingInput`. */
  Change,
}

export const INPUT_BITS = 4;
export const INPUT_MASK = 15;

export const enum Phase {
  Falling,
  /** Between a lock and the next piece. */
  Waiting,
  ToppedOut,
  /** The mode's goal was reached, or its time ran out. */
  Finished,
}

export const enum Spin {
  None,
  Mini,
  Full,
}

export const enum LastMove {
  Slide,
  Turn,
  LastKick,
}

/** The player's own timing. A `repeatMs` or `softDropFactor` of 0 means instant. */
export interface Handling {
  repeatDelayMs: number;
  repeatMs: number;
  softDropFactor: number;
}

/** A set of `GameEvent`, a bit each. */
export type Events = number;

export const enum GameEvent {
  Fell = 1,
  Shifted = 2,
  Turned = 4,
  Held = 8,
  Entered = 16,
  Locked = 32,
  Cleared = 64,
  LevelUp = 128,
  Quad = 256,
  TSpin = 512,
  Ended = 1024,
  /** The stack has changed by more than the last lock: the well was emptied, garbage rose, or two pieces locked in a long stall. */
  StackChanged = 2048,
  BackToBack = 4096,
  PerfectClear = 8192,
  Combo = 16384,
  /** The core never raises these two. Its caller does, when the best score is passed or when a rival attacks. */
  Record = 32768,
  Attacked = 65536,
}
