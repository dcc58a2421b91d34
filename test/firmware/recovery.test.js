import { expect, inject, test } from 'vitest';
import { atTitle, bundled, inPlay, isDark } from '../support/handheld';

test('an uncaught error is stored, and the handheld restarts once the buttons are let go', () => {
  const handheld = inPlay({ mayThrow: true });
  handheld.set('left', true);
  handheld.board.type('setTimeout(function(){throw new Error("boom")},1)\n');
  handheld.run(500);
  expect([handheld.board.toneHz, handheld.board.resets]).toEqual([0, 0]);
  handheld.set('left', false);
  handheld.run(500);
  expect([handheld.board.resets, handheld.status().screen]).toEqual([1, 'title']);
  expect(handheld.board.files['brick.error']).toMatch(/^Uncaught Error: boom/);
});

test('an error at every boot does not loop: the handheld goes dark, and a press tries again', () => {
  const handheld = atTitle({
    mayThrow: true,
    program: `${inject('program')};setTimeout(function(){throw "again"},50)`,
  });
  handheld.run(60000);
  expect([handheld.board.resets, handheld.board.armedTimers, isDark(handheld)]).toEqual([1, 0, true]);
  handheld.tap('a', 35, 5000);
  expect(handheld.board.resets).toBe(2);
});

test('the watchdog starts only once the title has run', () => {
  const handheld = atTitle();
  expect(handheld.board.watchdogSeconds).toBe(0);
  handheld.run(500);
  expect(handheld.board.watchdogSeconds).toBe(3);
});

test("the Espruino Pico takes up its clock's stored correction", async () => {
  const handheld = atTitle({ ...(await bundled({ board: 'pico' })), files: { 'brick.clock': '30123' } });
  expect(handheld.board.clock.prescaler).toBe(30123);
});

test('a clock too fast for the prescaler is corrected in the game', async () => {
  const files = { 'brick.clock': `${Math.round(32767 * 1.1)}` };
  const handheld = inPlay({ ...(await bundled({ board: 'pico' })), files });
  handheld.run(11000 - 70);
  handheld.tap('start');
  expect([handheld.board.clock.prescaler, handheld.status().ms]).toEqual([32767, 10000]);
});
