// One side of a match. Each side only keeps sending its own state, so a frame that is lost or repeated does no harm. A
// round's result is sent until the next round begins, which needs both sides to be ready. So both learn every result.
import { Field, Flag, LINK_VERSION } from '../formats/frame';

/** The states from `Playing` on are also sent in a frame, as its `RoundResult`. */
export const enum MatchState {
  Alone,
  Found,
  OtherVersion,
  OtherWell,
  /** In this state and all later ones, the player has joined the match. */
  Ready,
  Paused,
  Unplugged,
  Playing,
  /** This side has topped out, and the other has not answered yet. */
  Out,
  /** In this state and all later ones, the round is over. */
  Left,
  Won,
  Lost,
  Drawn,
}

export interface Match {
  /** The fields of the frame that this side sends, and of the last frame that it has received. */
  mine: Uint8Array;
  theirs: Uint8Array;
  /** True from the press of Start on the title until EXIT. */
  hasJoined: boolean;
  /** Whether a player has left, or the rival has changed, since the last round began. */
  wasInterrupted: boolean;
  wins: number;
  losses: number;
  roundsBegun: number;
  /** Attacks that wait until the rival has acknowledged the previous one. */
  attacks: number[];
}

export function newMatch(wellWidth: number, wellHeight: number): Match {
  const mine = new Uint8Array(Field.Count);
  mine.set([LINK_VERSION, 32 * (wellWidth - 6) + wellHeight, 0, 0, Flag.HearsNothing, 0, MatchState.Left]);
  return {
    mine,
    theirs: mine,
    hasJoined: false,
    wasInterrupted: true,
    wins: 0,
    losses: 0,
    roundsBegun: 0,
    attacks: [],
  };
}

export function isInRound(match: Match): boolean {
  return match.mine[Field.RoundResult] < MatchState.Left;
}

function isRival({ mine, theirs }: Match): boolean {
  return theirs[Field.Version] === LINK_VERSION && theirs[Field.Well] === mine[Field.Well];
}

/** Whether the rival's frame names this side's ID, and so is not left over from an earlier session. */
function isPaired(match: Match): boolean {
  return isRival(match) && match.theirs[Field.RivalSessionId] === match.mine[Field.SessionId];
}

function isSameRound(match: Match): boolean {
  return isPaired(match) && match.theirs[Field.Round] === match.mine[Field.Round];
}

export function stateOfMatch(match: Match): MatchState {
  const { mine, theirs } = match;
  const isReceiving = !(mine[Field.Flags] & Flag.HearsNothing);
  const isCut = !isReceiving || (theirs[Field.Flags] & Flag.HearsNothing) > 0 || !isPaired(match);
  if (!match.hasJoined) {
    if (isReceiving && !isRival(match))
      return theirs[Field.Version] === LINK_VERSION ? MatchState.OtherWell : MatchState.OtherVersion;
    return isCut ? MatchState.Alone : MatchState.Found;
  }
  if (mine[Field.Flags] & Flag.Ready) return isCut ? MatchState.Unplugged : MatchState.Ready;
  if (isInRound(match) && isCut) return MatchState.Unplugged;
  return mine[Field.RoundResult] === MatchState.Playing && mine[Field.Pauses] & 1
    ? MatchState.Paused
    : mine[Field.RoundResult];
}

/** Both sides work out the same seed. */
export function seedOfRound({ mine }: Match): number {
  const one = mine[Field.SessionId];
  const other = mine[Field.RivalSessionId];
  return (one * other) ^ ((one + other) << 22) ^ (mine[Field.Round] * 16411);
}

function beginRound(match: Match, round: number): void {
  match.mine.set([match.wasInterrupted ? Flag.NewSeries : 0, round, MatchState.Playing, 0, 0, 0, 0, 0], Field.Flags);
  match.wasInterrupted = false;
  match.roundsBegun++;
  match.attacks = [];
}

function endRound(match: Match, result: MatchState): void {
  match.mine[Field.RoundResult] = result;
  if (result === MatchState.Left) match.wasInterrupted = true;
  if (match.wasInterrupted || (match.mine[Field.Flags] | match.theirs[Field.Flags]) & Flag.NewSeries)
    match.wins = match.losses = 0;
  if (result === MatchState.Won) match.wins++;
  if (result === MatchState.Lost) match.losses++;
}

/** A side wins if it hears of the other's end before its own. Two that each hear of it after their own have drawn. */
function updateRound(match: Match): void {
  const { mine, theirs } = match;
  const theirResult = theirs[Field.RoundResult];
  if (theirResult === MatchState.Out)
    endRound(match, mine[Field.RoundResult] === MatchState.Out ? MatchState.Drawn : MatchState.Won);
  else if (theirResult === MatchState.Won) endRound(match, MatchState.Lost);
  else if (theirResult !== MatchState.Playing)
    endRound(match, theirResult === MatchState.Drawn ? MatchState.Drawn : MatchState.Left);
  else if (isAhead(theirs[Field.Pauses], mine[Field.Pauses])) mine[Field.Pauses] = theirs[Field.Pauses];
  sendNextAttack(match);
}

/** Compares two counters that wrap round at 256. */
function isAhead(count: number, other: number): boolean {
  return ((count - other - 1) & 255) < 128;
}

/** A handheld that has just been switched on chooses an ID other than the one by which its rival last knew it. */
function meetRival(match: Match, nextSeed: () => number): void {
  const { mine, theirs } = match;
  if (!mine[Field.SessionId]) mine[Field.SessionId] = 1 + ((theirs[Field.RivalSessionId] + (nextSeed() & 127)) % 255);
  if (theirs[Field.SessionId] === mine[Field.RivalSessionId]) return;
  if (isInRound(match)) endRound(match, MatchState.Left);
  match.wasInterrupted = true;
  mine[Field.RivalSessionId] = theirs[Field.SessionId];
  mine[Field.Round] = 0;
}

export function onFrame(match: Match, frame: Uint8Array, nextSeed: () => number): void {
  const { mine } = match;
  match.theirs = frame;
  mine[Field.Flags] &= ~Flag.HearsNothing;
  if (isRival(match)) meetRival(match, nextSeed);
  if (!isPaired(match)) return;
  const isReady = mine[Field.Flags] & Flag.Ready;
  if (isAhead(frame[Field.Round], mine[Field.Round])) {
    // The rival has begun the round because this side said that it was ready. This side may have left since.
    beginRound(match, frame[Field.Round]);
    if (!isReady) endRound(match, MatchState.Left);
  } else if (isReady && frame[Field.Flags] & Flag.Ready && isSameRound(match)) {
    beginRound(match, mine[Field.Round] + 1);
  }
  if (isInRound(match) && isSameRound(match)) updateRound(match);
}

export function markLinkSilent(match: Match): void {
  match.mine[Field.Flags] |= Flag.HearsNothing;
}

/** Depending on the state, Start joins the match, gets ready for the next round, pauses or resumes. */
export function pressStart(match: Match): void {
  const state = stateOfMatch(match);
  if (state === MatchState.Playing || state === MatchState.Paused) match.mine[Field.Pauses]++;
  if (state !== MatchState.Found && state < MatchState.Left) return;
  match.hasJoined = true;
  match.mine[Field.Flags] |= Flag.Ready;
}

export function leave(match: Match): void {
  if (isInRound(match)) endRound(match, MatchState.Left);
  match.mine[Field.Flags] &= ~Flag.Ready;
  match.hasJoined = false;
  match.wasInterrupted = true;
}

export function topOut(match: Match): void {
  if (isInRound(match)) match.mine[Field.RoundResult] = MatchState.Out;
}

function sendNextAttack(match: Match): void {
  const { mine, attacks } = match;
  const taken = isSameRound(match) ? match.theirs[Field.AttackTaken] : 0;
  if (attacks.length && taken === mine[Field.AttackNumber]) mine.set([taken + 1, attacks.shift()!], Field.AttackNumber);
}

export function sendAttack(match: Match, rows: number): void {
  match.attacks.push(rows);
  sendNextAttack(match);
}

/** Returns the rows of a new attack from the rival, or 0 if there is none. */
export function takeAttack(match: Match): number {
  const { mine, theirs } = match;
  if (theirs[Field.AttackNumber] === mine[Field.AttackTaken] || !isSameRound(match)) return 0;
  mine[Field.AttackTaken] = theirs[Field.AttackNumber];
  return theirs[Field.AttackRows];
}
