import { expect, test } from 'vitest';
import {
  assembled,
  atTitle,
  FAKE_OR_RIG,
  bundled,
  inPlay,
  isDark,
  programFor,
  SHORT_RIG,
  storedError,
} from '../support/handheld';

test('an uncaught error is stored, and the handheld restarts once the buttons are let go', () => {
  const handheld = inPlay({ mayThrow: true });
  handheld.set('left', true);
  handheld.board.type('setTimeout(function(){throw new Error("boom")},1)\n');
  handheld.run(500);
  expect([handheld.board.toneHz, handheld.board.resets]).toEqual([0, 0]);
  handheld.set('left', false);
  handheld.run(500);
  expect([handheld.board.resets, handheld.status().screen]).toEqual([1, 'title']);
  expect(storedError(handheld)).toMatch(/^Uncaught Error: boom/);
});

test('an error at every boot does not loop: the handheld goes dark, and a press tries again', () => {
  const handheld = atTitle({
    mayThrow: true,
    program: `${programFor()};setTimeout(function(){throw "again"},50)`,
  });
  handheld.run(60000);
  expect([handheld.board.resets, handheld.board.armedTimers, isDark(handheld)]).toEqual([1, 0, true]);
  handheld.tap('a', 35, 5000);
  expect(handheld.board.resets).toBe(2);
});

test('the watchdog starts only once the title has run', () => {
  const handheld = assembled();
  handheld.run(500);
  expect(handheld.board.watchdogSeconds).toBe(0);
  handheld.run(500);
  expect(handheld.board.watchdogSeconds).toBe(3);
});

test("the Espruino Pico takes up its clock's stored correction", async () => {
  const handheld = atTitle({ ...(await bundled()), files: { 'brick.clock': '30123' } });
  expect(handheld.board.clock.prescaler).toBe(30123);
});

test('a loop that never ends is ended by the watchdog, even one that catches errors', () => {
  const hang = 'setTimeout(function(){for(;;)try{for(;;);}catch(e){}},2500)';
  const handheld = inPlay({ program: `${programFor()};${hang}`, mayThrow: true });
  handheld.run(4500);
  expect([handheld.board.resets, handheld.status().screen]).toEqual([1, 'title']);
});

test('a clock too fast for the prescaler is corrected in the game', async () => {
  const files = { 'brick.clock': `${Math.round(32767 * 1.1)}` };
  const handheld = inPlay({ ...(await bundled()), files });
  handheld.run(11000 - 170);
  handheld.tap('start');
  expect([handheld.board.clock.prescaler, handheld.status().ms]).toEqual([32767, 10000]);
});

const { name, on, missing } = FAKE_OR_RIG;

test.skipIf(missing)(
  `on ${name}, lines that Espruino rejects leave the game running, and a real error is still caught`,
  () => {
    const handheld = inPlay({ ...on, mayThrow: true });
    handheld.tap('drop');
    const { score } = handheld.status();
    for (const line of ['AT', 'AT', 'AT+GCAP', '~\0x\xf0~', '"open', 'brickfall.x.y', 'throw 1', 'throw null']) {
      handheld.board.type(`${line}\r`);
      handheld.run(25);
    }
    expect(handheld.status()).toMatchObject({ screen: 'play', score });
    expect([storedError(handheld), handheld.board.output.match(/Uncaught/g).length]).toEqual([undefined, 8]);

    handheld.board.type('setTimeout(function(){null.boom},1)\r');
    expect(handheld.run(500, () => handheld.board.resets > 0)).toBe(true);
    expect(storedError(handheld)).toContain('boom');
  },
);

test.skipIf(SHORT_RIG.missing).each([
  ['for a moment', 'var all=[];for(;;)all.push({n:1})'],
  ['for good', 'global.all=[];for(;;)all.push({n:1})'],
])(`on ${SHORT_RIG.name}, memory that runs out %s is an error like any other`, (_, code) => {
  const handheld = inPlay({ ...SHORT_RIG.on, mayThrow: true });
  handheld.board.type(`\x10setTimeout(function(){${code}},1)\n`);
  expect(handheld.run(20000, () => handheld.board.resets > 0)).toBe(true);
  expect(storedError(handheld)).toBe('Uncaught Error: out of memory');
});
