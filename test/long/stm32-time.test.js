// Timekeeping on a battery, where Espruino's own has faults. All times are the emulator's, and repeat exactly.
import { describe, expect, test } from 'vitest';
import { noteOn } from '../../sim/installed';
import { assembled, atTitle, inPlay, rigOf, region } from '../support/handheld';
import { flash, scratchFolder } from '../support/usb';

const pico = rigOf('pico');
const withO = { save: { position: { piece: 'O', rows: [] }, ghost: false } };
const withOscillator = (oscillatorHz) => ({ oscillatorHz, files: { 'brick.clock': `${oscillatorHz}` } });

/** When the O piece arrives in each new place along an axis, while `action` runs. */
function arrivals(handheld, axis, action) {
  const times = new Map();
  handheld.onLatch = () => {
    const cells = region(handheld, 0, 10, 10, 32).flatMap((row, y) =>
      [...row].flatMap((led, x) => (led === '#' ? [{ x, y }] : [])),
    );
    if (cells.length === 4 && !times.has(cells[0][axis])) times.set(cells[0][axis], handheld.board.ms);
  };
  action();
  return [...times.values()];
}

const gapsOf = (times) => times.slice(1).map((ms, at) => ms - times[at]);
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

describe.each([
  { ...pico, hz: 32000 },
  { ...pico, hz: 29440 },
  { ...pico, hz: 34560 },
  { ...rigOf('wifi'), hz: 32000 },
])('on $name with its oscillator at $hz Hz', ({ on, missing, hz }) => {
  const options = { ...on, ...withO, ...withOscillator(hz) };

  test.skipIf(missing)('100 held moves come without a stall, and repeat and gravity are within 2%', () => {
    const handheld = atTitle(options);
    handheld.run(4000);
    handheld.tap('start');
    const repeats = Array.from({ length: 24 }, (_, pass) =>
      gapsOf(arrivals(handheld, 'x', () => handheld.tap(pass % 2 ? 'left' : 'right', 450 + pass, 37)).slice(-6)),
    )
      .slice(1)
      .flat();
    expect(repeats.length).toBeGreaterThanOrEqual(100);
    expect(Math.max(...repeats)).toBeLessThan(45);
    expect(Math.abs(mean(repeats) / 33 - 1)).toBeLessThan(0.02);
    const falls = gapsOf(arrivals(handheld, 'y', () => handheld.run(5000)).slice(1));
    expect(Math.max(...falls.map((ms) => Math.abs(ms / 1000 - 1)))).toBeLessThan(0.02);
  });

  test.skipIf(missing)('after deep sleep the next press counts, and game time is within 1%', () => {
    const handheld = inPlay(options);
    handheld.bouncing = true;
    for (const [phaseMs, playMs] of [
      [0, 500],
      [377, 1000],
      [1190, 3000],
    ]) {
      handheld.tap('start');
      const before = handheld.status().ms;
      handheld.run(61000 + phaseMs);
      expect(handheld.board.inDeepSleep).toBe(true);
      handheld.tap('start', 35, 40);
      handheld.tap('start', 35, playMs - 35);
      handheld.tap('start');
      const { screen, ms } = handheld.status();
      expect([screen, Math.abs((ms - before) / playMs - 1) < 0.01]).toEqual(['pause', true]);
      handheld.tap('start');
    }
  });
});

test.skipIf(pico.missing).each([29440, 34560])(
  'flash measures %s Hz within 0.1%, on a new board and again straight after that install',
  async (oscillatorHz) => {
    scratchFolder();
    const handheld = assembled({ ...pico.on, program: undefined, oscillatorHz, flashTimes: 'worst' });
    for (let install = 0; install < 2; install++) {
      expect(await flash(handheld)).toContain('Measured the clock');
      expect(Math.abs(noteOn('pico', handheld.board.files, 'clock') / oscillatorHz - 1)).toBeLessThan(0.001);
    }
  },
);
