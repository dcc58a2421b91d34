import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { configWith } from '../../hardware/config';
import { Bot } from '../../sim/bot/bot';
import { setup } from '../../tools/commands/setup';
import { assembled, TITLE_MS } from './handheld';
import { personAt } from './person';
import { scratchFolder, serve } from './usb';

/** Sets up and flashes a mirrored, reverse-chained handheld with swapped buttons, and then plays on it. */
export async function setUpAndPlay({ backEnd, board }) {
  const usual = configWith({ board }).pins;
  const pins = { left: usual.right, right: usual.left, a: usual.start, start: usual.a, hold: null };
  const config = configWith({ board, module: 'right-top', chain: 'bottom-up', firstStrip: 'right', pins });
  const handheld = assembled({ backEnd, config, program: undefined, usb: true });
  // The wizard waits by the wall clock, and an emulated board can take longer than that to start.
  handheld.board.evaluate('1');
  const path = join(scratchFolder(), 'brickfall.json');
  await setup({ port: await serve(handheld), config: path }, personAt(handheld, { 'Put the game': 'yes' }));
  expect(JSON.parse(readFileSync(path, 'utf8'))).toEqual({
    ...config,
    $schema: expect.stringMatching(/brickfall.schema.json$/),
  });

  const flashed = assembled({ backEnd, config, program: undefined, files: handheld.board.files });
  flashed.run(TITLE_MS);
  flashed.tap('start');
  const bot = new Bot(flashed);
  while (bot.lines < 2 && bot.playPiece());
  expect(bot.lines).toBeGreaterThanOrEqual(2);
}
