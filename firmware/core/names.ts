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

/** All that can be done to a game. These fit in four bits, and the last two have their details above them. */
export const enum Input {
  /** Time passes, and no more. */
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
  /** The held direction has been down for its repeat delay already. */
  Charge,
  GiveUp,
  /** Made by `garbageOf`. */
  Garbage,
  /** Made by `changeOf`. */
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

/** The player's own timing. A repeat or a factor of 0 is instant. */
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
  Restacked = 2048,
  BackToBack = 4096,
  PerfectClear = 8192,
  Combo = 16384,
  /** The core knows no other game, so these are for its caller: the best score has been passed, or a rival has attacked. */
  Record = 32768,
  Attacked = 65536,
}
