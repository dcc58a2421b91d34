// One side of a match, as a value. It only ever says how it stands, so a frame that is lost or comes twice does no harm.
// A round's fate is told until the next begins, and that needs both to be ready. So both sides learn every result.
import { Field, Flag, LINK_VERSION } from '../formats/frame';

/** Those from `Playing` on are also the fates of a round, in a frame. */
export const enum Standing {
  Alone,
  Found,
  OtherVersion,
  OtherWell,
  /** From here on the player has joined. */
  Ready,
  Paused,
  Unplugged,
  Playing,
  /** It has topped out, and has had no answer yet. */
  Out,
  /** From here on the round is over. */
  Left,
  Won,
  Lost,
  Drawn,
}

export interface Match {
  /** The fields of this side's frame, and of the last that it has heard. */
  mine: Uint8Array;
  theirs: Uint8Array;
  /** From Start on the title until EXIT. */
  hasJoined: boolean;
  /** Since the last round began. */
  hasBrokenOff: boolean;
  wins: number;
  losses: number;
  roundsBegun: number;
  /** Those that wait for the last to be taken. */
  attacks: number[];
}

export function newMatch(wellWidth: number, wellHeight: number): Match {
  const mine = new Uint8Array(Field.Count);
  mine.set([LINK_VERSION, 32 * (wellWidth - 6) + wellHeight, 0, 0, Flag.Deaf, 0, Standing.Left]);
  return { mine, theirs: mine, hasJoined: false, hasBrokenOff: true, wins: 0, losses: 0, roundsBegun: 0, attacks: [] };
}

export function isInRound(match: Match): boolean {
  return match.mine[Field.Fate] < Standing.Left;
}

function isRival({ mine, theirs }: Match): boolean {
  return theirs[Field.Version] === LINK_VERSION && theirs[Field.Well] === mine[Field.Well];
}

/** Whether their frame is about this pair, and so can be taken at its word. */
function isPaired(match: Match): boolean {
  return isRival(match) && match.theirs[Field.RivalTicket] === match.mine[Field.Ticket];
}

function isSameRound(match: Match): boolean {
  return isPaired(match) && match.theirs[Field.Round] === match.mine[Field.Round];
}

export function standingOf(match: Match): Standing {
  const { mine, theirs } = match;
  const hears = !(mine[Field.Flags] & Flag.Deaf);
  const isCut = !hears || (theirs[Field.Flags] & Flag.Deaf) > 0 || !isPaired(match);
  if (!match.hasJoined) {
    if (hears && !isRival(match))
      return theirs[Field.Version] === LINK_VERSION ? Standing.OtherWell : Standing.OtherVersion;
    return isCut ? Standing.Alone : Standing.Found;
  }
  if (mine[Field.Flags] & Flag.Ready) return isCut ? Standing.Unplugged : Standing.Ready;
  if (isInRound(match) && isCut) return Standing.Unplugged;
  return mine[Field.Fate] === Standing.Playing && mine[Field.Pauses] & 1 ? Standing.Paused : mine[Field.Fate];
}

/** The same on both sides. */
export function seedOfRound({ mine }: Match): number {
  const one = mine[Field.Ticket];
  const other = mine[Field.RivalTicket];
  return (one * other) ^ ((one + other) << 22) ^ (mine[Field.Round] * 16411);
}

function beginRound(match: Match, round: number): void {
  match.mine.set([match.hasBrokenOff ? Flag.NewTally : 0, round, Standing.Playing, 0, 0, 0, 0, 0], Field.Flags);
  match.hasBrokenOff = false;
  match.roundsBegun++;
  match.attacks = [];
}

function endRound(match: Match, fate: Standing): void {
  match.mine[Field.Fate] = fate;
  if (fate === Standing.Left) match.hasBrokenOff = true;
  if (match.hasBrokenOff || (match.mine[Field.Flags] | match.theirs[Field.Flags]) & Flag.NewTally)
    match.wins = match.losses = 0;
  if (fate === Standing.Won) match.wins++;
  if (fate === Standing.Lost) match.losses++;
}

/** A side wins if it hears of the other's end before its own. Two that each hear of it after their own have drawn. */
function followRound(match: Match): void {
  const { mine, theirs } = match;
  const theirFate = theirs[Field.Fate];
  if (theirFate === Standing.Out) endRound(match, mine[Field.Fate] === Standing.Out ? Standing.Drawn : Standing.Won);
  else if (theirFate === Standing.Won) endRound(match, Standing.Lost);
  else if (theirFate !== Standing.Playing)
    endRound(match, theirFate === Standing.Drawn ? Standing.Drawn : Standing.Left);
  else if (isAhead(theirs[Field.Pauses], mine[Field.Pauses])) mine[Field.Pauses] = theirs[Field.Pauses];
  passOnAttack(match);
}

/** Of counts that wrap round at 256. */
function isAhead(count: number, other: number): boolean {
  return ((count - other - 1) & 255) < 128;
}

/** A handheld that has just been switched on takes another ticket than the one by which its rival last knew it. */
function meetRival(match: Match, drawSeed: () => number): void {
  const { mine, theirs } = match;
  if (!mine[Field.Ticket]) mine[Field.Ticket] = 1 + ((theirs[Field.RivalTicket] + (drawSeed() & 127)) % 255);
  if (theirs[Field.Ticket] === mine[Field.RivalTicket]) return;
  if (isInRound(match)) endRound(match, Standing.Left);
  match.hasBrokenOff = true;
  mine[Field.RivalTicket] = theirs[Field.Ticket];
  mine[Field.Round] = 0;
}

export function hear(match: Match, frame: Uint8Array, drawSeed: () => number): void {
  const { mine } = match;
  match.theirs = frame;
  mine[Field.Flags] &= ~Flag.Deaf;
  if (isRival(match)) meetRival(match, drawSeed);
  if (!isPaired(match)) return;
  const isReady = mine[Field.Flags] & Flag.Ready;
  if (isAhead(frame[Field.Round], mine[Field.Round])) {
    // They have begun, on this side's word that it was ready. It may have left since.
    beginRound(match, frame[Field.Round]);
    if (!isReady) endRound(match, Standing.Left);
  } else if (isReady && frame[Field.Flags] & Flag.Ready && isSameRound(match)) {
    beginRound(match, mine[Field.Round] + 1);
  }
  if (isInRound(match) && isSameRound(match)) followRound(match);
}

export function hearNothing(match: Match): void {
  match.mine[Field.Flags] |= Flag.Deaf;
}

/** Start: it joins, is ready for the next round, pauses, or goes on. */
export function pressStart(match: Match): void {
  const standing = standingOf(match);
  if (standing === Standing.Playing || standing === Standing.Paused) match.mine[Field.Pauses]++;
  if (standing !== Standing.Found && standing < Standing.Left) return;
  match.hasJoined = true;
  match.mine[Field.Flags] |= Flag.Ready;
}

export function leave(match: Match): void {
  if (isInRound(match)) endRound(match, Standing.Left);
  match.mine[Field.Flags] &= ~Flag.Ready;
  match.hasJoined = false;
  match.hasBrokenOff = true;
}

export function topOut(match: Match): void {
  if (isInRound(match)) match.mine[Field.Fate] = Standing.Out;
}

function passOnAttack(match: Match): void {
  const { mine, attacks } = match;
  const taken = isSameRound(match) ? match.theirs[Field.AttackTaken] : 0;
  if (attacks.length && taken === mine[Field.AttackNumber]) mine.set([taken + 1, attacks.shift()!], Field.AttackNumber);
}

export function sendAttack(match: Match, rows: number): void {
  match.attacks.push(rows);
  passOnAttack(match);
}

/** Returns its rows, or 0 if none has come. */
export function takeAttack(match: Match): number {
  const { mine, theirs } = match;
  if (theirs[Field.AttackNumber] === mine[Field.AttackTaken] || !isSameRound(match)) return 0;
  mine[Field.AttackTaken] = theirs[Field.AttackNumber];
  return theirs[Field.AttackRows];
}
