// Two matches against each other, with no clock, pin or page.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Field } from '../../firmware/formats/frame';
import {
  onFrame,
  markLinkSilent,
  isInRound,
  leave,
  newMatch,
  pressStart,
  sendAttack,
  MatchState,
  stateOfMatch,
  takeAttack,
  topOut,
} from '../../firmware/link/match';
import { seeded } from '../support/suite';

const ANSWERS = {
  [MatchState.Won]: MatchState.Lost,
  [MatchState.Lost]: MatchState.Won,
  [MatchState.Drawn]: MatchState.Drawn,
};

class Side {
  match = newMatch(10, 20);
  /** The frames on their way here, the oldest first. */
  wire = [];
  /** What it has seen of each round, by the two power-ons and the round's number. */
  rounds = new Map();
  life = 0;

  constructor(isFirst) {
    this.isFirst = isFirst;
  }

  get state() {
    return stateOfMatch(this.match);
  }

  send() {
    this.rival.wire.push({ fields: this.match.mine.slice(), life: this.life });
  }

  receive(seed = 0) {
    const frame = this.wire.shift();
    if (!frame) return;
    const { match } = this;
    const begun = match.roundsBegun;
    onFrame(match, frame.fields, () => seed);
    if (match.roundsBegun > begun) {
      const lives = this.isFirst ? [this.life, frame.life] : [frame.life, this.life];
      this.round = { sent: [], taken: [] };
      this.rounds.set(`${lives} ${match.mine[Field.Round]}`, this.round);
    }
    const rows = isInRound(match) && takeAttack(match);
    if (rows) this.round.taken.push(rows);
  }

  /** As the firmware lets each thing happen. */
  do(action, number) {
    const { match, state } = this;
    if (action === 'start') pressStart(match);
    if (action === 'leave' && state >= MatchState.Ready && state !== MatchState.Playing && state !== MatchState.Out)
      leave(match);
    if (action === 'top out' && state === MatchState.Playing) topOut(match);
    if (action === 'attack' && state === MatchState.Playing)
      sendAttack(match, this.round.sent[this.round.sent.push(1 + (number % 9)) - 1]);
    if (action === 'sleep') markLinkSilent(match);
    if (action === 'restart')
      Object.assign(this, { match: newMatch(10, 20), wire: [], life: this.life + 1, round: undefined });
    if (action === 'lose') this.wire.shift();
    if (action === 'send') this.send();
    if (action === 'receive') this.receive(number);
    if (this.round && !isInRound(this.match))
      this.round.end ??= [this.match.mine[Field.RoundResult], this.match.wins, this.match.losses];
  }
}

function pair() {
  const sides = [new Side(true), new Side(false)];
  [sides[0].rival, sides[1].rival] = [sides[1], sides[0]];
  return sides;
}

/** Over a sound cable. */
function talk(sides, times, seed = 0) {
  for (let turn = 0; turn < 2 * times; turn++) {
    const side = sides[turn % 2];
    side.do('send');
    while (side.rival.wire.length) side.rival.do('receive', seed);
  }
}

function playRound(sides, loser) {
  for (const side of sides) if (side.state !== MatchState.Playing) side.do('start');
  talk(sides, 3);
  expect(sides.map(({ state }) => state)).toEqual([MatchState.Playing, MatchState.Playing]);
  sides[loser].do('top out');
  talk(sides, 2);
  expect([sides[loser].state, sides[1 - loser].state]).toEqual([MatchState.Lost, MatchState.Won]);
  expect([sides[0].match.wins, sides[0].match.losses]).toEqual([sides[1].match.losses, sides[1].match.wins]);
}

test('in any order of events the two tell one story, and neither is left stuck', () => {
  const weights = {
    start: 8,
    leave: 2,
    'top out': 3,
    attack: 4,
    sleep: 1,
    restart: 1,
    lose: 3,
    send: 12,
    receive: 12,
    talk: 5,
  };
  const actions = Object.entries(weights).flatMap(([action, weight]) => new Array(weight).fill(action));
  const script = fc.array(fc.tuple(fc.nat(1), fc.constantFrom(...actions), fc.nat(127)), {
    minLength: 150,
    maxLength: 300,
  });
  const fates = new Set();

  const holds = (steps) => {
    const sides = pair();
    for (const [side, action, number] of steps) {
      if (action === 'talk') talk(sides, 1, number);
      else sides[side].do(action, number);
    }
    talk(sides, 40);

    for (const side of sides) {
      for (const [name, { sent, end }] of side.rounds) {
        const theirs = side.rival.rounds.get(name);
        if (!theirs) continue;
        const goesOn = !end && sent === side.round?.sent;
        expect(theirs.taken).toEqual(goesOn ? sent : sent.slice(0, theirs.taken.length));
        fates.add(end?.[0]);
        if (ANSWERS[end?.[0]] && ANSWERS[theirs.end?.[0]]) expect(theirs.end[0]).toBe(ANSWERS[end[0]]);
        if (ANSWERS[end?.[0]] && ANSWERS[theirs.end?.[0]]) expect(theirs.end.slice(1)).toEqual([end[2], end[1]]);
      }
    }
    if (sides[0].state === MatchState.Paused) sides[0].do('start');
    talk(sides, 2);
    playRound(sides, 0);
  };
  fc.assert(fc.property(script, holds), seeded(4000));
  expect([...fates]).toEqual(
    expect.arrayContaining([MatchState.Left, MatchState.Won, MatchState.Lost, MatchState.Drawn]),
  );
});

test('the tally goes on past 256', () => {
  const sides = pair();
  talk(sides, 3);
  for (let round = 0; round < 300; round++) playRound(sides, 1);
  expect(sides[0].match.wins).toBe(300);
});

test.each(['start', 'leave'])('a draw stays one, though the side that hears first goes on to %s at once', (action) => {
  const sides = pair();
  talk(sides, 3);
  playRound(sides, 0);
  for (const side of sides) side.do('start');
  talk(sides, 3);
  for (const side of sides) side.do('top out');
  sides[0].do('send');
  sides[1].do('receive');
  sides[1].do(action);
  talk(sides, 2);
  expect(sides[0].state).toBe(MatchState.Drawn);
});
