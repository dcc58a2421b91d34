// Keeps the game in hand, the match and the cable in step.
import { GameEvent, garbageOf, Input, isOver, nextDeadline } from '../core';
import { drawSeed } from '../drivers/board';
import { hasCable } from '../drivers/cable';
import { Alarm, isAlarmSet, readClock, setAlarm } from '../drivers/clock';
import { WELL_HEIGHT, WELL_WIDTH } from '../drivers/display.baked';
import { Field } from '../formats/frame';
import { MATCH_KEY } from '../formats/keys';
import { receiveFrame, sendFrame } from '../link/frames';
import * as link from '../link/match';
import { Standing, type Match } from '../link/match';
import { Screen } from '../stage';
import { applyAtOnce, newGame, type Hand } from './hand';
import { recordInput } from './recording';
import { showMeters } from './scene';
import { playEffect } from './sound';

/** The port has no handler, so that no flood of bytes can hold up play. */
const LISTEN_MS = 45;
/** A frame goes out at every change, and otherwise this often. */
const REPEAT_SECONDS = 0.17;
/** With the waits before and after, a pulled cable shows within a second. */
const DEAF_AFTER_SECONDS = 0.7;

export interface Versus {
  match: Match;
  /** As it was last reported. */
  standing: Standing;
  onChange?: () => void;
  heardAt: number;
  sentAt: number;
  sent: string;
  /** How much of the match the game in hand has been told, and the other way round. */
  roundsBegun: number;
  rowsSent: number;
}

export function newVersus(): Versus {
  const match = link.newMatch(WELL_WIDTH, WELL_HEIGHT);
  return { match, standing: Standing.Alone, heardAt: 0, sentAt: 0, sent: '', roundsBegun: 0, rowsSent: 0 };
}

/** It listens on the title and in a match. What has come in the meantime is out of date. */
export function startListening(versus: Versus, hand: Hand): void {
  if (!hasCable || isAlarmSet(Alarm.Link)) return;
  receiveFrame();
  versus.heardAt = versus.sentAt = -DEAF_AFTER_SECONDS;
  listen(versus, hand);
}

function listen(versus: Versus, hand: Hand): void {
  if (!versus.match.hasJoined && hand.stage.screen !== Screen.Title) return;
  setAlarm(Alarm.Link, () => listen(versus, hand), LISTEN_MS);
  const frame = receiveFrame();
  const now = readClock();
  if (frame) {
    versus.heardAt = now;
    link.hear(versus.match, frame, drawSeed);
  } else if (now - versus.heardAt >= DEAF_AFTER_SECONDS) {
    link.hearNothing(versus.match);
  }
  if (frame || isRepeatDue(versus, now)) followMatch(versus, hand);
}

/** The board's clock can step back. */
function isRepeatDue(versus: Versus, now: number): boolean {
  return now - versus.sentAt >= REPEAT_SECONDS || now < versus.sentAt;
}

/** Both play Marathon under Modern rules, from level 1. */
function takeUpRound(versus: Versus, hand: Hand): void {
  versus.roundsBegun = versus.match.roundsBegun;
  versus.rowsSent = 0;
  newGame(hand, new Uint8Array([WELL_WIDTH, WELL_HEIGHT, 0, 0, 1]), link.seedOfRound(versus.match), MATCH_KEY);
  applyAtOnce(hand, garbageOf(0));
}

function exchangeAttacks(versus: Versus, hand: Hand): void {
  const { game, scene } = hand;
  const { match } = versus;
  match.mine[Field.Height] = game.floor - game.stackTop;
  if (game.rowsSent > versus.rowsSent) link.sendAttack(match, game.rowsSent - versus.rowsSent);
  versus.rowsSent = game.rowsSent;
  if (isOver(game)) return link.topOut(match);
  // A lock that is due would pass unseen, so the attack then waits for the next frame.
  const rows = nextDeadline(game) > game.now ? link.takeAttack(match) : 0;
  if (rows) {
    // On the tape, garbage has no room for its time.
    recordInput(hand.recording, Input.None);
    applyAtOnce(hand, garbageOf(rows));
  }
  if (hand.stage.screen !== Screen.Play) return;
  if (rows || match.theirs[Field.Height] !== scene.rivalHeight) showMeters(scene, match.theirs[Field.Height]);
  if (rows) playEffect(hand.sound, GameEvent.Attacked);
}

/** After anything that may have changed the match or its game. */
export function followMatch(versus: Versus, hand: Hand): void {
  const { match } = versus;
  if (match.hasJoined && match.roundsBegun !== versus.roundsBegun) takeUpRound(versus, hand);
  versus.roundsBegun = match.roundsBegun;
  if (link.isInRound(match)) exchangeAttacks(versus, hand);
  const fields = match.mine.join();
  if (fields !== versus.sent || isRepeatDue(versus, readClock())) {
    sendFrame(match.mine);
    versus.sent = fields;
    versus.sentAt = readClock();
  }
  const standing = link.standingOf(match);
  if (standing === versus.standing) return;
  versus.standing = standing;
  versus.onChange!();
}
