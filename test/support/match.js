// Two handhelds on a cable.
import { expect } from 'vitest';
import { apply } from '../../firmware/core';
import { Field, FRAME_BYTES } from '../../firmware/formats/frame';
import { MatchState } from '../../firmware/link/match';
import { LAST_REPLAY_KEY } from '../../firmware/formats/keys';
import { startFromHead } from '../../firmware/formats/replay';
import { usualLink } from '../../hardware/boards';
import { configWith } from '../../hardware/config';
import { wiringPrelude } from '../../hardware/prelude';
import { Opponent } from '../../sim/bot/opponent';
import { bytesOfText } from '../../tools/stored/bytes';
import { Cable } from '../../sim/cable';
import { checkedGame, coreInput } from '../../tools/stored/replay/game';
import { decodeReplay, encodeReplay } from '../../tools/stored/replay/bytes';
import { tokeniseForBoard } from '../../tools/build/for-board';
import { assembled, programFor, rig, TITLE_MS } from './handheld';
import { generator } from './programs';
import { savesOf } from './saves';

export function linked({ board = 'pico', save, ...options } = {}) {
  const config = configWith({ board, pins: usualLink(board) });
  const plain = options.config
    ? undefined
    : programFor(board).replace(wiringPrelude(configWith({ board })), wiringPrelude(config));
  const program = options.backEnd === rig ? tokeniseForBoard(plain, '2v29') : plain;
  return assembled({ board, config, program, save: { ghost: false, ...save }, ...options });
}

export class Match {
  /** The last frame that each has sent. */
  frames = [[], []];

  constructor(first = linked(), second = linked({ seed: 50 }), seed = 1) {
    const below = generator(seed);
    this.sides = [first, second];
    this.cable = new Cable(first, second, () => below(1e6) / 1e6);
    const sent = ['', ''];
    this.cable.onBytes = (from, bytes) => {
      sent[from] += bytes;
      for (; sent[from].length >= FRAME_BYTES; sent[from] = sent[from].slice(FRAME_BYTES)) {
        this.frames[from] = bytesOfText(sent[from].slice(0, FRAME_BYTES));
      }
    };
    this.run(TITLE_MS + 300);
  }

  run(ms, done) {
    return this.cable.run(ms, done);
  }

  /** `sides` is 0, 1 or a list of them. */
  tap(sides, buttons, afterMs = 90) {
    for (const button of buttons.split(' ')) {
      for (const isDown of [true, false]) {
        for (const side of [sides].flat()) this.sides[side].set(button, isDown);
        this.run(isDown ? 30 : afterMs);
      }
    }
  }

  /** Presses Start on both, and waits out the countdown. */
  begin() {
    this.tap([0, 1], 'start', 1300);
    return this;
  }

  /** In this round. */
  get attacks() {
    return this.frames[0][Field.AttackTaken] + this.frames[1][Field.AttackTaken];
  }

  /** A linked STM32 rig has no console, so on 16x32 this goes by the LEDs: only play has the mark above the held piece, and a score in the corner. */
  isInPlay(side) {
    const handheld = this.sides[side];
    if (handheld.config.layout !== '16x32') return handheld.status().screen === 'play';
    const marks = [12, 13, 14, 15].map((x) => handheld.lit(x, 26)).join() === 'true,false,false,true';
    return marks && [0, 1, 2].some((x) => handheld.lit(x, 0));
  }

  /** Lets two bots play for `ms`, or until the round has ended. Returns whether it has. */
  play(bots, ms) {
    const hasEnded = this.run(ms, () => {
      bots.forEach((bot, side) => bot?.update(() => this.isInPlay(side)));
      return this.frames.some((frame) => frame[Field.RoundResult] > MatchState.Playing);
    });
    if (hasEnded) this.letGo();
    return hasEnded;
  }

  letGo() {
    for (const handheld of this.sides) for (const button of handheld.pressed) handheld.set(button, false);
  }

  bots(...strengths) {
    return strengths.map((strength, side) => strength && new Opponent(this.sides[side], strength));
  }

  get replays() {
    return this.sides.map((handheld) => decodeReplay(savesOf(handheld).get(LAST_REPLAY_KEY)));
  }
}

/** Drops until the game ends, and waits for the result. */
export function topOutIn(match, sides, waitMs = 1800) {
  match.letGo();
  for (let drop = 0; drop < 40 && !match.frames.some((frame) => frame[Field.RoundResult] > MatchState.Playing); drop++)
    match.tap(sides, 'drop');
  match.run(waitMs);
}

/** Plays one side's replay alone, by the core. Returns the rows of each attack that it sent and took. */
export function attacksIn(replay) {
  const game = {};
  startFromHead(game, encodeReplay(checkedGame(replay)));
  const sent = [];
  for (const input of replay.inputs) {
    const before = game.rowsSent;
    apply(game, input[0], coreInput(input));
    if (game.rowsSent > before) sent.push(game.rowsSent - before);
  }
  expect([game.score, game.lines]).toEqual([replay.result.score, replay.result.lines]);
  return { sent, taken: replay.inputs.flatMap(([, name, rows]) => (name === 'garbage' && rows) || []) };
}

/** With `mayBeCutShort`, the end of the round may have overtaken the last. */
export function expectSameAttacks(replays, mayBeCutShort = false) {
  const attacks = replays.map(attacksIn);
  expect(replays[0].seed).toBe(replays[1].seed);
  attacks.forEach(({ taken }, side) => {
    const { sent } = attacks[1 - side];
    expect(taken).toEqual(mayBeCutShort ? sent.slice(0, Math.max(taken.length, sent.length - 2)) : sent);
  });
}
