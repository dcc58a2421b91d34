// Keeps the current game, the match and the cable in step.
import { GameEvent, garbageInput, Input, isOver, nextDeadline } from '../core';
import { nextSeed } from '../drivers/board';
import { hasCable } from '../drivers/cable';
import { Alarm, isAlarmSet, readClock, setAlarm } from '../drivers/clock';
import { WELL_HEIGHT, WELL_WIDTH } from '../drivers/display.baked';
import { Field } from '../formats/frame';
import { MATCH_KEY } from '../formats/keys';
import { receiveFrame, sendFrame } from '../link/frames';
import * as link from '../link/match';
import { MatchState, type Match } from '../link/match';
import { Screen } from '../ui';
import { applyAtOnce, newGame, type PlaySession } from './session';
import { recordInput } from './recording';
import { showMeters } from './scene';
import { playEffect } from './sound';

/** The port is polled and has no handler, so that a flood of bytes cannot hold up play. */
const LISTEN_MS = 45;
/** A frame goes out at every change, and otherwise this often. */
const REPEAT_SECONDS = 0.17;
/** With the waits before and after, a pulled cable shows within a second. */
const LINK_TIMEOUT_SECONDS = 0.7;

export interface Versus {
  match: Match;
  /** The state that `onChange` was last called for. */
  state: MatchState;
  onChange?: () => void;
  heardAt: number;
  sentAt: number;
  sent: string;
  /** How many rounds the game has been started for, and how many of the game's rows have been sent to the rival. */
  roundsBegun: number;
  rowsSent: number;
}

export function newVersus(): Versus {
  const match = link.newMatch(WELL_WIDTH, WELL_HEIGHT);
  return { match, state: MatchState.Alone, heardAt: 0, sentAt: 0, sent: '', roundsBegun: 0, rowsSent: 0 };
}

/**
 * The handheld listens on the title and in a match. Anything that arrived before is out of date, and is thrown away.
 */
export function startListening(versus: Versus, session: PlaySession): void {
  if (!hasCable || isAlarmSet(Alarm.Link)) return;
  receiveFrame();
  versus.heardAt = versus.sentAt = -LINK_TIMEOUT_SECONDS;
  listen(versus, session);
}

function listen(versus: Versus, session: PlaySession): void {
  if (!versus.match.hasJoined && session.ui.screen !== Screen.Title) return;
  setAlarm(Alarm.Link, () => listen(versus, session), LISTEN_MS);
  const frame = receiveFrame();
  const now = readClock();
  if (frame) {
    versus.heardAt = now;
    link.onFrame(versus.match, frame, nextSeed);
  } else if (now - versus.heardAt >= LINK_TIMEOUT_SECONDS) {
    link.markLinkSilent(versus.match);
  }
  if (frame || isRepeatDue(versus, now)) updateMatch(versus, session);
}

/** The board's clock can step back. */
function isRepeatDue(versus: Versus, now: number): boolean {
  return now - versus.sentAt >= REPEAT_SECONDS || now < versus.sentAt;
}

/** Both play Marathon under Modern rules, from level 1. */
function startRound(versus: Versus, session: PlaySession): void {
  versus.roundsBegun = versus.match.roundsBegun;
  versus.rowsSent = 0;
  newGame(session, new Uint8Array([WELL_WIDTH, WELL_HEIGHT, 0, 0, 1]), link.seedOfRound(versus.match), MATCH_KEY);
  applyAtOnce(session, garbageInput(0));
}

function exchangeAttacks(versus: Versus, session: PlaySession): void {
  const { game, scene } = session;
  const { match } = versus;
  match.mine[Field.Height] = game.floor - game.stackTop;
  if (game.rowsSent > versus.rowsSent) link.sendAttack(match, game.rowsSent - versus.rowsSent);
  versus.rowsSent = game.rowsSent;
  if (isOver(game)) return link.topOut(match);
  // If a deadline is due, applying the attack would run it without drawing it. The attack then waits for the next
  // frame.
  const rows = nextDeadline(game) > game.now ? link.takeAttack(match) : 0;
  if (rows) {
    // A garbage input has no bits to spare for its time, so an empty input carries that.
    recordInput(session.recording, Input.None);
    applyAtOnce(session, garbageInput(rows));
  }
  if (session.ui.screen !== Screen.Play) return;
  if (rows || match.theirs[Field.Height] !== scene.rivalHeight) showMeters(scene, match.theirs[Field.Height]);
  if (rows) playEffect(session.sound, GameEvent.Attacked);
}

/** Call it after anything that may have changed the match or its game. */
export function updateMatch(versus: Versus, session: PlaySession): void {
  const { match } = versus;
  if (match.hasJoined && match.roundsBegun !== versus.roundsBegun) startRound(versus, session);
  versus.roundsBegun = match.roundsBegun;
  if (link.isInRound(match)) exchangeAttacks(versus, session);
  const fields = match.mine.join();
  if (fields !== versus.sent || isRepeatDue(versus, readClock())) {
    sendFrame(match.mine);
    versus.sent = fields;
    versus.sentAt = readClock();
  }
  const state = link.stateOfMatch(match);
  if (state === versus.state) return;
  versus.state = state;
  versus.onChange!();
}
