// What two linked handhelds tell each other, again and again: a byte for each field, and a CRC-32. See docs/formats.md.
export const LINK_VERSION = 2;

/** Every later version is to keep this length, and `Version` in its place. */
export const FRAME_BYTES = 16;

export const enum Field {
  Version,
  Well,
  /** Its name from one power-on to the next, and that of the handheld which it has heard. 0 is none yet. */
  Ticket,
  RivalTicket,
  Flags,
  /** The round that it plays or has last played, and how that stands. The rest begin each round at 0. */
  Round,
  Fate,
  /** Odd in pause. The side that is behind catches up. */
  Pauses,
  /** Its last attack. The next waits until this one's number comes back as `AttackTaken`. */
  AttackNumber,
  AttackRows,
  AttackTaken,
  Height,
  Count,
}

export const enum Flag {
  /** It has heard nothing for a while. */
  Deaf = 1,
  /** For the next round. */
  Ready = 2,
  /** The tally begins afresh with this round. */
  NewTally = 4,
}
