// Plays the same input on today's program and on the last release's, which is kept as it was built.
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { Bot } from '../../sim/bot/bot';
import { BUTTONS } from '../../hardware/boards';
import { releasedProgramPath } from '../../tools/paths';
import { assembled, TITLE_MS } from './handheld';

export const releasedProgram = (layout) => readFileSync(releasedProgramPath(layout), 'latin1');

/**
 * In each round the bot plays a while at an uneven pace, and then buttons are mashed until the game ends. Returns how
 * much was compared.
 */
export function playBesideRelease({ config, program }, save, rounds, seed) {
  const [today, released] = [program, releasedProgram(config.layout)].map((program) =>
    assembled({ config, program, save, seed }),
  );
  const below = (limit) => (seed = (seed * 48271) % 0x7fffffff) % limit;
  const compared = { edges: 0, lines: 0 };
  const [set, run] = [released.set.bind(released), released.run.bind(released)];
  released.run = (ms) => [today.run(ms), run(ms)][1];
  released.set = (button, pressed) => {
    const [now, before] = [today, released].map((handheld) => JSON.stringify(handheld.status()));
    if (now !== before) expect(now).toBe(before);
    compared.edges++;
    today.set(button, pressed);
    set(button, pressed);
  };

  released.run(TITLE_MS);
  for (let round = 0; round < rounds; round++) {
    released.tap('start');
    const bot = new Bot(released, save.rules);
    bot.rhythm = () => [12 + below(30), 12 + below(60)];
    if (save.mode !== 'dig' && !save.levelsUp && config.layout.endsWith('32'))
      while (bot.pieces < 30 && bot.playPiece());
    while (released.status().screen !== 'over') {
      if (!below(60)) for (const afterMs of [12 + below(900), 12]) released.tap('start', 12, afterMs);
      const button = BUTTONS[[0, 0, 0, 1, 1, 1, 2, 2, 4, 4, 5, 6, 3][below(13)]];
      if (released.status().screen === 'play') released.set(button, !released.pressed.has(button));
      released.run(12 + below(below(5) ? 80 : 700));
      if (released.status().screen === 'pause') released.tap('start');
    }
    for (const button of [...released.pressed]) released.set(button, false);
    released.run(1300);
    expect(today.picture()).toBe(released.picture());
    compared.lines += released.status().lines;
  }
  return compared;
}
