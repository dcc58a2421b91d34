import { expect } from 'vitest';
import { apply, Input } from '../../firmware/core';
import { LAST_REPLAY_KEY } from '../../firmware/formats/keys';
import { startFromHead } from '../../firmware/formats/replay';
import { checkedGame, coreInput } from '../../tools/stored/replay/game';
import { Bot } from '../../sim/bot/bot';
import { MODES } from '../../sim/bot/save-file';
import { decodeReplay } from '../../tools/stored/replay/bytes';
import { assembled, start, TITLE_MS, topOut } from './handheld';
import { savesOf } from './saves';
import { END_GAME, RESTART } from './steps';

export const EVERY_GAME = ['modern', 'classic'].flatMap((rules) => MODES.map((mode) => ({ rules, mode })));
/** The modes that the first release has too. */
export const RELEASED_GAMES = EVERY_GAME.filter(({ mode }) => MODES.indexOf(mode) < 4);

/** The bot plays a mode to its end. */
export function playGame({ rules, mode }, on = {}) {
  // The bot is poor at digging. With these pieces it wins.
  const seed = rules === 'modern' && mode === 'dig' ? 1 : 2;
  const handheld = assembled({ ...on, save: { rules, mode }, seed });
  handheld.run(TITLE_MS);
  start(handheld);

  const bot = new Bot(handheld, rules);
  if (mode === 'dig') bot.lookAtStack(10);
  if (mode === 'ultra') bot.rhythm = () => [30, 400];
  while ((!['marathon', 'marathon-150', 'zen', 'survival'].includes(mode) || bot.lines < 12) && bot.playPiece());
  if (mode === 'survival') topOut(handheld);
  if (mode === 'zen') for (const button of END_GAME.split(' ')) handheld.tap(button, 35, 200);
  // A marathon ends by letting the stack grow, with held buttons so that repeat and locks by timer have their part.
  for (let turn = 0; mode.startsWith('marathon') && turn < 4; turn++) {
    handheld.tap(turn % 2 ? 'left' : 'right', 215, 7);
    handheld.tap('down', 1300, 11);
  }
  if (mode.startsWith('marathon')) topOut(handheld);
  handheld.run(1500);
  return { handheld, bot };
}

/** Plays that many pieces with bouncing buttons, over as many games as it takes, and ends on the title screen. */
export function endure(handheld, pieces, check = () => {}) {
  const PIECES_A_GAME = 125;
  handheld.bouncing = true;
  handheld.run(TITLE_MS);
  for (let played = 0; played < pieces;) {
    start(handheld);
    const bot = new Bot(handheld);
    // Each bounce takes the Espruino Pico some 2 ms, so it can keep up with no more than this.
    bot.rhythm = () => [30, 40];
    while (bot.pieces < Math.min(PIECES_A_GAME, pieces - played) && bot.playPiece());
    check(bot);
    if (!bot.pieces) throw new Error(`no game:\n${handheld.picture()}`);
    played += bot.pieces;
    // It restarts and ends the new game, which has no score to sign.
    for (const button of `${RESTART} ${END_GAME} left a`.split(' ')) handheld.tap(button, 35, 300);
    handheld.run(700);
  }
}

/** Flips a switch every `everyMs`, and leaves it open. */
export function chatter(handheld, button, everyMs, forMs) {
  for (let flip = 0; flip < 2 * Math.round(forMs / everyMs / 2); flip++) {
    handheld.board.setSwitch(handheld.config.pins[button], flip % 2 === 0);
    handheld.run(everyMs);
  }
}

export const lastReplay = (handheld) => savesOf(handheld).get(LAST_REPLAY_KEY);

/** By the core alone, with none of the handheld's buttons, clocks or screens. */
export function expectToReplay(handheld) {
  const replayBytes = lastReplay(handheld);
  const { inputs, result } = checkedGame(decodeReplay(replayBytes));
  const game = {};
  startFromHead(game, replayBytes);
  for (const input of inputs) apply(game, input[0], coreInput(input));
  apply(game, result.ms, Input.None);
  const { score, lines, level, rows } = handheld.status();
  expect([game.score, game.lines, game.level, game.rows.join()]).toEqual([score, lines, level, rows]);
  expect(result).toMatchObject({ score, lines, level });
}
