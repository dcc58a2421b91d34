import { expect, test } from 'vitest';
import { BOARD_NAMES } from '../../hardware/boards';
import { Bot } from '../../sim/bot/bot';
import { built, inPlay, rigOf, TITLE_MS } from '../support/handheld';

const wifi = rigOf('wifi');

test.each(BOARD_NAMES)('the file for %s plays and clears lines', async (board) => {
  const handheld = inPlay(await built({ board }));
  const bot = new Bot(handheld);
  while (bot.lines < 3 && bot.playPiece());
  expect(handheld.status().lines).toBeGreaterThanOrEqual(3);
});

test.skipIf(wifi.missing)('the Espruino WiFi boots, plays and saves', () => {
  const handheld = inPlay(wifi.on);
  const bot = new Bot(handheld);
  while (bot.lines < 1 && bot.playPiece());
  handheld.tap('start', 35, 700);
  const { score } = handheld.status();
  handheld.powerCycle();
  handheld.run(TITLE_MS);
  handheld.tap('start');
  expect(handheld.status()).toMatchObject({ screen: 'play', lines: 1, score });
});
