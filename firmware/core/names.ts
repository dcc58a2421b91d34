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

export const enum Button {
  Left,
  Right,
  Down,
  Drop,
  A,
  B,
  Hold,
  Start,
}

export const enum Mode {
  Marathon,
  Sprint,
  Ultra,
  Dig,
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

/** What has happened since the events were last taken. From `Held` up, more than the piece has changed. */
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
