import { expect, test } from 'vitest';
import { endure } from '../support/games';
import { assembled, noRig, rig } from '../support/handheld';

test('the bot plays 20,000 pieces in Node with bouncing buttons, and no press is lost or doubled', () => {
  const handheld = assembled();
  endure(handheld, 20000, (bot) => expect(handheld.status()).toMatchObject({ lines: bot.lines }));
});

test.skipIf(noRig)('and 500 on the real firmware, with no error and no growth in memory', () => {
  const blocksAfter = (pieces) => {
    const handheld = assembled({ backEnd: rig });
    endure(handheld, pieces, (bot) => expect(bot.pieces).toBe(Math.min(125, pieces)));
    expect(handheld.board.resets).toBe(0);
    return handheld.board.evaluate('process.memory().usage');
  };
  const [early, late] = [blocksAfter(10), blocksAfter(500)];
  console.log(`Blocks in use: ${early} after 10 pieces, ${late} after 500`);
  // A number takes a block of its own once it is large or has a fraction.
  expect(late).toBeLessThanOrEqual(early + 10);
  expect(late).toBeLessThanOrEqual(2000);
});
