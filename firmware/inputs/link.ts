// This handheld's side of the link. It only ever says how it stands, so a frame that is lost or comes twice does no harm.
import { garbageOf, Input, isOver, nextDeadline } from '../core';
import { nextSeed } from '../drivers/board';
import { readCable, writeCable } from '../drivers/cable';
import { readClock } from '../drivers/clock';
import { bytesOfText, isSealed, seal } from '../drivers/checksum';
import { Field, FRAME_BYTES, LINK_VERSION } from '../formats/frame';
import { WELL_BYTE } from './link.baked';
import { game } from './live-game';
import { applyAtOnce, recordInput } from './recording';

export const enum Standing {
  Alone,
  Found,
  OtherVersion,
  OtherWell,
  /** From here on the player has pressed Start. */
  Ready,
  Paused,
  Unplugged,
  /** From here to `Drawn` the round is over. */
  Left,
  Won,
  Lost,
  Drawn,
  /** It has topped out, and has had no answer yet. */
  Out,
  Playing,
}

/** With the waits before and after, a pulled cable shows within a second. */
const DEAF_AFTER_SECONDS = 0.62;

export const mine = new Uint8Array(FRAME_BYTES);
mine.set([LINK_VERSION, WELL_BYTE]);
export let theirs: Uint8Array = mine;
/** Their last frame up to `AttackNumber`, while they are heard. At first `null`, so that silence is news too. */
let heardStanding: string | null | undefined = null;
let heardAt = 0;
/** What a glance has left to a closer look. */
let unread = '';
/** What the last glance passed over. It may hold an attack, but is no new sign of life. */
let glanced = '';
export let silentSeconds = 0;
let theirWinsBefore = 0;
let rowsQueued = 0;
/** Those that wait for the last to be taken. */
let attacks: number[] = [];

function isSound(frame: string): boolean {
  return frame.length === FRAME_BYTES && isSealed(frame);
}

/** Answers cheaply if nothing has come that would stop play. So many bytes that match need no checksum. */
export function glanceAtCable(lookCloser: () => void): void {
  const text = readCable();
  if (text.substr(-FRAME_BYTES, Field.AttackNumber) === heardStanding) {
    glanced = text;
    heardAt = readClock();
    sendFrame();
  } else {
    unread = text;
    lookCloser();
  }
}

/** Only the last bytes count, or else the first, so junk takes no more time than frames. Returns whether to answer. */
export function readFrame(): boolean {
  const text = unread + readCable();
  let frame = (text || glanced).substr(-FRAME_BYTES);
  unread = glanced = '';
  const before = heardStanding;
  silentSeconds = readClock() - heardAt;
  if (frame && (isSound(frame) || isSound((frame = text.substr(0, FRAME_BYTES))))) {
    if (text) {
      heardAt += silentSeconds;
      silentSeconds = 0;
    }
    theirs = bytesOfText(frame);
    heardStanding = frame.substr(0, Field.AttackNumber);
  } else if (silentSeconds > DEAF_AFTER_SECONDS) {
    heardStanding = undefined;
  }
  return heardStanding !== before || theirs[Field.AttackNumber] !== mine[Field.AttackTaken] || attacks.length > 0;
}

/** A second copy costs far less time than sending twice as often. */
export function sendFrame(): void {
  writeCable(mine, mine);
}

export function sealFrame(): void {
  mine[Field.IsDeaf] = +!heardStanding;
  seal(mine);
}

export function leaveMatch(): void {
  mine.fill(0, Field.Ticket);
}

/** The ticket differs from the last, so that no frame of an earlier round is taken for this one's. */
export function becomeReady(): void {
  mine[Field.Ticket] = 1 + ((mine[Field.Ticket] + (nextSeed() & 127)) % 255);
  mine.fill(0, Field.RivalTicket);
}

export function askForPause(): void {
  mine[Field.Pauses] |= 1;
}

export function askToGoOn(): void {
  mine[Field.Pauses] += mine[Field.Pauses] & 1;
}

/** The same on both sides. */
export function seedOfRound(): number {
  return mine[Field.Ticket] * theirs[Field.Ticket] + ((mine[Field.Ticket] + theirs[Field.Ticket]) << 16);
}

function standingBeforeRound(isCut: boolean): Standing {
  if (heardStanding && theirs[Field.Version] !== LINK_VERSION) return Standing.OtherVersion;
  if (heardStanding && theirs[Field.Well] !== WELL_BYTE) return Standing.OtherWell;
  if (!mine[Field.Ticket]) return isCut ? Standing.Alone : Standing.Found;
  if (isCut) return Standing.Unplugged;
  if (!theirs[Field.Ticket] || (theirs[Field.RivalTicket] || mine[Field.Ticket]) !== mine[Field.Ticket]) {
    return Standing.Ready;
  }
  mine[Field.RivalTicket] = theirs[Field.Ticket];
  theirWinsBefore = theirs[Field.Wins];
  rowsQueued = 0;
  attacks = [];
  return Standing.Playing;
}

/** Only a side that hears of the other's end before its own has won, and its count of wins is the answer. */
function standingInRound(isCut: boolean): Standing {
  mine[Field.IsOut] = +isOver(game);
  if (theirs[Field.Wins] > theirWinsBefore) return Standing.Lost;
  if (theirs[Field.Ticket] !== mine[Field.RivalTicket]) return Standing.Left;
  if (theirs[Field.IsOut]) {
    if (mine[Field.IsOut]) return Standing.Drawn;
    mine[Field.Wins]++;
    return Standing.Won;
  }
  if (!((theirs[Field.Pauses] - mine[Field.Pauses]) & 128)) mine[Field.Pauses] = theirs[Field.Pauses];
  if (isCut) return Standing.Unplugged;
  return mine[Field.IsOut] ? Standing.Out : mine[Field.Pauses] & 1 ? Standing.Paused : Standing.Playing;
}

export function isResult(standing: Standing): boolean {
  return standing >= Standing.Left && standing <= Standing.Drawn;
}

/** A round begins here, once both are ready. Its result stands until the player moves on. */
export function nextStanding(standing: Standing): Standing {
  const isCut = !heardStanding || theirs[Field.IsDeaf] > 0;
  if (!theirs[Field.Ticket]) mine[Field.Wins] = 0;
  if (!mine[Field.RivalTicket]) return standingBeforeRound(isCut);
  return isResult(standing) ? standing : standingInRound(isCut);
}

/** Returns whether an attack has come in. */
export function exchangeAttacks(): boolean {
  mine[Field.Height] = game.floor - game.stackTop;
  if (game.rowsSent > rowsQueued) attacks.push(game.rowsSent - rowsQueued);
  rowsQueued = game.rowsSent;
  if (attacks.length && theirs[Field.AttackTaken] === mine[Field.AttackNumber]) {
    mine[Field.AttackNumber]++;
    mine[Field.AttackRows] = attacks.shift()!;
  }
  // A lock that is due would pass unseen. The attack then waits for the next exchange.
  if (theirs[Field.AttackNumber] === mine[Field.AttackTaken] || nextDeadline(game) <= game.now) return false;
  mine[Field.AttackTaken] = theirs[Field.AttackNumber];
  // On the tape, garbage has no room for its time.
  recordInput(Input.None);
  applyAtOnce(garbageOf(theirs[Field.AttackRows]));
  return true;
}
