import { expect, test } from 'vitest';
import { rigOf } from '../support/handheld';
import { attacksIn, expectSameAttacks, linked, Match, topOutIn } from '../support/match';
import { linesOn } from '../support/reading';
import { repeats } from '../support/suite';

const [pico, wifi, rp2040] = ['pico', 'wifi', 'rp2040'].map(rigOf);

/** The bots play, through a pull of the cable, until an attack has crossed. Then `loser` only drops. */
function playRound(match, loser) {
  const bots = match.begin().bots('hard', 'hard');
  match.play(bots, 2000);
  match.cable.isPlugged = false;
  match.play(bots, 1000);
  expect(match.sides.map(linesOn)).toEqual(['2P NO LINK', '2P NO LINK']);
  match.cable.isPlugged = true;
  let hasEnded = false;
  while (!hasEnded && !match.attacks) hasEnded = match.play(bots, 1000);
  expect([hasEnded, match.play(bots, 1500)]).toEqual([false, false]);
  match.letGo();
  match.run(1000);
  topOutIn(match, loser);
  expectSameAttacks(match.replays);
  return match.replays.flatMap((replay) => attacksIn(replay).taken);
}

test.skipIf(pico.missing || wifi.missing)(
  'a Pico whose clock is 8% fast and a WiFi agree on several rounds, with noise and a pull in each',
  () => {
    const match = new Match(linked({ ...pico.on, oscillatorHz: 34560 }), linked({ ...wifi.on, seed: 50 }));
    match.cable.noise = 0.01;
    match.run(2000);
    const wins = [0, 0];
    for (let round = 0; round < repeats(10); round++) {
      const loser = round % 3 ? 0 : 1;
      expect(playRound(match, loser).length).toBeGreaterThan(0);
      wins[1 - loser]++;
      const pages = [0, 1].map((side) => `${side === loser ? 'LOSS' : 'WIN'} ${wins[side]}-${wins[1 - side]}`);
      expect(match.sides.map(linesOn)).toEqual(pages);
    }
  },
);

test.skipIf(rp2040.missing)('the RP2040 plays a round, and then answers on USB', () => {
  const match = new Match(linked(rp2040.on), linked({ seed: 50 }));
  match.cable.noise = 0.01;
  match.run(2000);
  playRound(match, 0);
  expect(match.sides.map(linesOn)).toEqual(['LOSS 0-1', 'WIN 1-0']);
  expect(match.sides[0].status().screen).toBe('over');
});

function pester(handheld, ms) {
  for (let passed = 0; passed < ms; passed += 50) {
    handheld.board.receiveFromCable('\x03\x13');
    for (const part of ['require("Storage")', '.write("ran","1")\r\n']) {
      handheld.board.receiveFromCable(part);
      handheld.run(25);
    }
  }
}

test.for([pico, wifi, rp2040])('the $on.board runs nothing that the cable brings, from power-on', (rig, { skip }) => {
  skip(Boolean(rig.missing), rig.missing);
  const handheld = linked(rig.on);
  pester(handheld, 3000);
  expect([handheld.lit(0, 0), handheld.board.resets, handheld.board.files.ran]).toEqual([true, 0, undefined]);
});

test.skipIf(pico.missing)('the Pico sleeps through what the cable brings', () => {
  const handheld = linked(pico.on);
  handheld.run(2000);
  handheld.tap('a', 35, 62000);
  const { busyMs } = handheld.board;
  pester(handheld, 5000);
  expect([handheld.board.inDeepSleep, handheld.board.busyMs - busyMs < 100]).toEqual([true, true]);
});
