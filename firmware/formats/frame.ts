// The frame that two linked handhelds keep sending each other: one byte for each field, and a CRC-32. See
// docs/formats.md.
export const LINK_VERSION = 2;

/** Later versions must keep this length, and keep `Version` as the first byte. */
export const FRAME_BYTES = 16;

export const enum Field {
  Version,
  Well,
  /**
   * The sender's ID, which lasts until power-off, and the ID of the handheld that it has heard from. 0 means none yet.
   */
  SessionId,
  RivalSessionId,
  Flags,
  /**
   * The number of the current or last round, and the sender's `MatchState` in it. The later fields start each round at
   * 0.
   */
  Round,
  RoundResult,
  /** Counts every pause and resume, so it is odd while paused. The side whose count is behind catches up. */
  Pauses,
  /** The number of the sender's last attack. It sends no other until that number comes back as `AttackTaken`. */
  AttackNumber,
  AttackRows,
  AttackTaken,
  Height,
  Count,
}

export const enum Flag {
  /** The sender has received nothing for a while. */
  HearsNothing = 1,
  /** The sender is ready for the next round. */
  Ready = 2,
  /** The count of wins and losses starts again with this round. */
  NewSeries = 4,
}
