// What two linked handhelds tell each other, again and again: a byte for each field, and a CRC-32. See docs/versus.md.
export const LINK_VERSION = 1;

/** Every later version is to keep this length, and `Version` in its place. */
export const FRAME_BYTES = 16;

export const enum Field {
  Version,
  Well,
  /** It has heard nothing for a while. */
  IsDeaf,
  /** New for each round that it is ready for; 0 on the title. */
  Ticket,
  Wins,
  /** The ticket against which it plays, or 0. This and the rest begin each round at 0. */
  RivalTicket,
  IsOut,
  /** Odd in pause. The side that is behind catches up. */
  Pauses,
  // From here on, a change can wait a moment.
  /** Its last attack. The next waits until this one's number comes back as `AttackTaken`. */
  AttackNumber,
  AttackRows,
  AttackTaken,
  Height,
  Count,
}
