// Plays the same input on today's core and on the first release's program, which is kept as it was built. The
// countdown and the filters come before the core, so a replay is as good as the core is faithful.
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { apply, Input, isOver, startGame } from '../../firmware/core';
import { BUTTONS } from '../../hardware/boards';
import { configWith } from '../../hardware/config';
import { LAYOUTS } from '../../hardware/layouts';
import { Bot } from '../../sim/bot/bot';
import { MODES } from '../../sim/bot/save-file';
import { packagePath, releasedProgramPath } from '../../tools/paths';
import { assembled, TITLE_MS, withOldProgram } from './handheld';
import { format1Files } from './format-1';

/** What each button did in that release when it was pressed, and then when it was let go. */
const PRESSES = ['PressLeft', 'PressRight', 'PressDown', 'Drop', 'TurnClockwise', 'TurnBack', 'Hold', 'None'];
const RELEASES = ['ReleaseLeft', 'ReleaseRight', 'ReleaseDown', ...new Array(5).fill('None')];
const [INPUTS, RELEASE] = [[...PRESSES, ...RELEASES].map((name) => Input[name]), PRESSES.length];

export const releasedProgram = (layout) => readFileSync(releasedProgramPath(layout), 'latin1');
export const secondRelease = (board, layout = '16x32') =>
  readFileSync(packagePath('test', 'fixtures', 'release-2', `${board}-${layout}.bootcde`), 'latin1');

function optionsOf({ layout, rules, mode, levelsUp = 0 }) {
  const rulesIndex = Number(rules === 'classic');
  const { width: wellWidth, height: wellHeight } = LAYOUTS[layout].well;
  const handling = { repeatDelayMs: 167, repeatMs: 33, softDropFactor: 20 };
  return {
    rulesIndex,
    modeIndex: MODES.indexOf(mode),
    startLevel: 1 - rulesIndex + levelsUp,
    handling,
    endsAboveWell: true,
    wellWidth,
    wellHeight,
  };
}

/**
 * In each round the bot plays a while at an uneven pace, and then buttons are mashed until the game ends. Returns how
 * much was compared.
 */
export function playBesideRelease(save, rounds, firstSeed) {
  const { layout } = save;
  const released = assembled({
    config: configWith({ layout }),
    ...withOldProgram(releasedProgram(layout), format1Files(save)),
    seed: firstSeed,
  });
  let [state, game, originMs, isPaused] = [firstSeed];
  const below = (limit) => (state = (state * 48271) % 0x7fffffff) % limit;
  const compared = { edges: 0, lines: 0 };
  const give = (input) => isPaused || apply(game, Math.round(released.board.ms - originMs), input);
  const compare = () => {
    const { screen, score, lines, level, rows } = released.status();
    const before = `${screen === 'over'} ${score} ${lines} ${level} ${rows}`;
    const now = `${isOver(game)} ${game.score} ${game.lines} ${game.level} ${game.rows.join()}`;
    if (now !== before) expect(now).toBe(before);
  };
  const set = released.set.bind(released);
  released.set = (button, pressed) => {
    if (pressed === released.pressed.has(button)) return;
    set(button, pressed);
    if (!game) return;
    if (button === 'start' && pressed) {
      give(Input.ReleaseAll);
      isPaused = !isPaused;
      originMs = released.board.ms - game.now;
    } else {
      give(INPUTS[BUTTONS.indexOf(button) + (pressed ? 0 : RELEASE)]);
    }
    compare();
    compared.edges++;
  };

  released.run(TITLE_MS);
  for (let round = 0; round < rounds; round++) {
    originMs = released.board.ms;
    released.tap('start');
    [game, isPaused] = [{}, false];
    startGame(game, firstSeed + round, optionsOf(save));
    const bot = new Bot(released, save.rules);
    bot.rhythm = () => [12 + below(30), 12 + below(60)];
    bot.ghostsOf = (cells) => [[], cells];
    if (save.mode !== 'dig' && !save.levelsUp && layout.endsWith('32')) while (bot.pieces < 30 && bot.playPiece());
    while (released.status().screen !== 'over') {
      if (!below(60)) for (const afterMs of [12 + below(900), 12]) released.tap('start', 12, afterMs);
      const button = BUTTONS[[0, 0, 0, 1, 1, 1, 2, 2, 4, 4, 5, 6, 3][below(13)]];
      if (released.status().screen === 'play') released.set(button, !released.pressed.has(button));
      released.run(12 + below(below(5) ? 80 : 700));
    }
    give(Input.None);
    compare();
    compared.lines += game.lines;
    game = undefined;
    for (const button of [...released.pressed]) released.set(button, false);
    released.run(1300);
  }
  return compared;
}

export const thirdRelease = (board) =>
  readFileSync(packagePath('test', 'fixtures', 'release-3', `${board}-16x32.bootcde`), 'latin1');
