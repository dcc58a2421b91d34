import { expect, test } from 'vitest';
import { endure } from '../support/games';
import { assembled, flashedFor, RIGS } from '../support/handheld';
import { repeats } from '../support/suite';

test('the bot plays thousands of pieces in Node with bouncing buttons, and no press is lost or doubled', () => {
  const handheld = assembled();
  endure(handheld, repeats(20000), (bot) => expect(handheld.status()).toMatchObject({ lines: bot.lines }));
});

for (const { name, on, missing } of RIGS)
  test.skipIf(missing)(`and four games on ${name}, with no error and no growth in memory`, () => {
    const spare = { pico: 'A0', rp2040: 'D10' }[on.board];
    // With USB in, the board would never sleep. A spare pin has it note its memory instead, to be read at the end.
    const probe = `;global.usage=new Uint16Array(4);global.notes=0;pinMode(${spare},"input_pullup");
    setWatch(function(){global.usage[global.notes++]=process.memory().usage},${spare},{repeat:true,edge:"falling",debounce:0})`;
    const handheld = assembled({ ...on, program: flashedFor(on.board) + probe });
    for (let game = 0; game < 4; game++) {
      endure(handheld, repeats(125), (bot) => expect(bot.pieces).toBe(repeats(125)));
      for (const closed of [true, false]) {
        handheld.board.setSwitch(spare, closed);
        handheld.run(100);
      }
    }
    const usage = handheld.board.evaluate('global.usage.join()').split(',').map(Number);
    console.log(`Blocks in use after each game: ${usage.join(', ')}`);
    expect(handheld.board.resets).toBe(0);
    expect(Math.min(...usage)).toBeGreaterThan(1000);
    // A number takes a block of its own while it is large or has a fraction, so the count wavers.
    expect(Math.max(...usage)).toBeLessThanOrEqual(usage[0] + 10);
  });
