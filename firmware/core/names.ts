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

/** All that can be done to a game. */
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
}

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
  /** More than one piece has locked, which only a long stall brings about. */
  LockedAgain = 2048,
}
